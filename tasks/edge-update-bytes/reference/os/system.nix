{
  lib,
  build,
  content,
  packagesFor,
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
  pkgs = packagesFor class;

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

  etc = build.archive {
    name = "etc";
    paths = [
      fstab
      pkgs.tzdata
      pkgs.hwdb
    ];
  };

  fonts = lib.optionals (class.screen != null || lib.elem "epaper" class.peripherals) (
    content.each (content.named "fonts" [ "" ])
  );

  maintenance = [ pkgs.openssh ];
in
build.text {
  name = "system-${class.name}";
  text = builtins.toJSON { inherit (class) description watchdogSeconds network; };
  references =
    kernel class pkgs
    ++ [
      osRelease
      etc
      pkgs.systemd
    ]
    ++ fonts
    ++ map content.folder [
      "trust"
      "operators"
      "carriers"
    ]
    ++ lib.optionals (class.screen != null) (
      content.each (
        content.named "themes" (
          [ "base" ]
          ++ lib.optional (lib.elem "sales" class.bundles || lib.elem "planner" class.bundles) "season"
        )
      )
    )
    ++ maintenance
    ++ map (bundle class pkgs) class.bundles;
}
