{ lib, util, ... }:
rec {
  # "Foo_Bar>=1.0,<2 ; python_version < '3.12' and sys_platform == 'linux'"
  parse =
    text:
    let
      halves = lib.splitString ";" text;
      parts = builtins.match " *([A-Za-z0-9._-]+)(.*)" (lib.head halves);
    in
    {
      name = util.text.slug (lib.head parts);
      range = lib.replaceStrings [ " " "," ] [ "" " " ] (lib.last parts);
      marker = lib.concatStrings (lib.tail halves);
    };

  holds =
    { pythonVersion, platform }:
    marker:
    let
      facts = {
        python_version = lib.versions.majorMinor pythonVersion;
        sys_platform = platform.kernel.name;
        platform_machine = platform.cpu.name;
      };
      comparison =
        text:
        let
          parts = util.text.words text;
          variable = lib.head parts;
          operator = lib.elemAt parts 1;
          value = lib.removeSuffix "'" (lib.removePrefix "'" (lib.last parts));
        in
        if parts == [ ] then
          true
        else if variable == "python_version" then
          util.versions.satisfies (operator + value) facts.python_version
        else
          (facts.${variable} == value) == (operator == "==");
    in
    lib.any (alternative: lib.all comparison (lib.splitString " and " alternative)) (
      lib.splitString " or " marker
    );
}
