# A variant is a list of adapters. Each is given the platform, and changes a package's attributes.
{ lib }:
let
  flags = added: _: old: { cflags = old.cflags or [ ] ++ added; };
  keepSymbols = _: _: { dontStrip = true; };
  sanitize =
    kind: platform: old:
    if !platform.hasSanitizers then
      throw "no sanitizers on ${platform.system}"
    else
      lib.optionalAttrs (old.sanitize or true) {
        cflags = old.cflags or [ ] ++ [ "-fsanitize=${kind}" ];
        hardeningDisable = old.hardeningDisable or [ ] ++ [ "fortify" ];
      };
  staticLibraries = platform: old: {
    configureFlags =
      old.configureFlags or [ ]
      ++ [ "--enable-static" ]
      ++ lib.optional (!platform.isDarwin) "--disable-shared";
    hardeningDisable = old.hardeningDisable or [ ] ++ [ "pie" ];
  };
  # Whatever links to a static library must link to that library's own.
  propagateAll = _: old: {
    buildInputs = [ ];
    propagatedBuildInputs = old.propagatedBuildInputs or [ ] ++ old.buildInputs or [ ];
  };
in
{
  release = [ ];
  debug = [
    keepSymbols
    (flags [
      "-Og"
      "-g"
    ])
  ];
  asan = [
    keepSymbols
    (flags [ "-fno-omit-frame-pointer" ])
    (sanitize "address")
  ];
  static = [
    staticLibraries
    propagateAll
    (flags [ "-ffunction-sections" ])
  ];
}
