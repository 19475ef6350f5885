{
  lib,
  build,
  content,
  pkgs,
  regions,
  release,
  ...
}@context:
let
  kernel = import ./kernel.nix context;
  bundle = import ./bundle.nix context;
in
class:
let
  osRelease = build.text {
    name = "os-release";
    text = ''
      ID=wayside
      VERSION_ID=${release.name}
      VARIANT_ID=${class.name}
      TIME_ZONE=${regions.${class.region}.timeZone}
    '';
  };

  fstab = build.text {
    name = "fstab";
    text = ''
      ${class.board.disk} / auto ro 0 0
      tmpfs /var/log tmpfs size=${toString class.logMegabytes}m 0 0
    '';
  };

  parts =
    kernel class
    ++ [
      osRelease
      fstab
    ]
    ++ content.matching (import ./needs.nix context class)
    ++ lib.concatMap (bundle class) class.bundles;

  # The factory marks its paths. Every cohort has had them, so one patch from them serves all.
  pins = lib.concatMap (
    part:
    [
      (build.text {
        name = "pin-${baseNameOf part.outPath}";
        text = "";
      })
    ]
    ++ pins part.references
  );
in
build.text {
  name = "system-${class.name}";
  text = builtins.toJSON { inherit (class) description watchdogSeconds network; };
  references = parts ++ lib.optionals (release.number == 1) (pins parts);
}
