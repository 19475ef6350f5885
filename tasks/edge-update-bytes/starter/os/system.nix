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
      osRelease
      fstab
      pkgs.tzdata
      pkgs.hwdb
    ]
    ++ lib.optional (class.screen != null) (content.folder "manuals");
  };

  fonts = lib.optional (class.screen != null || lib.elem "epaper" class.peripherals) (
    content.folder "fonts"
  );

  maintenance = [
    pkgs.openssh
  ]
  ++ lib.optionals (class.board.name != "sama5") [
    pkgs.tcpdump
    pkgs.gdb
  ];
in
build.text {
  name = "system-${class.name}";
  text = builtins.toJSON { inherit (class) description watchdogSeconds network; };
  references =
    kernel class pkgs
    ++ [
      etc
      pkgs.systemd
    ]
    ++ fonts
    ++ maintenance
    ++ map (bundle class pkgs) class.bundles;
}
