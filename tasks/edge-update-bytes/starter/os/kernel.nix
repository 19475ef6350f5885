{
  lib,
  build,
  content,
  drivers,
  release,
  ...
}:
class: pkgs:
let
  inherit (class) board;

  isOfKind = kinds: thing: lib.elem drivers.${lib.removePrefix "driver " thing}.kind kinds;

  driversOf =
    name: kinds:
    build.select {
      inherit name;
      from = pkgs.linux-modules;
      keep = isOfKind kinds;
    };

  kinds = [
    "storage"
    "bus"
    "network"
    "input"
  ]
  ++ lib.optionals (board.name != "sama5") [
    "graphics"
    "media"
    "radio"
  ];
  modules = driversOf "modules" kinds;

  blobs = lib.concatMap (driver: driver.firmware) (
    lib.filter (driver: lib.elem driver.kind kinds) (lib.attrValues drivers)
  );
  firmware = build.select {
    name = "firmware";
    from = pkgs.linux-firmware;
    keep = thing: lib.elem (lib.removePrefix "firmware " thing) blobs;
  };

  init = build.text {
    name = "init";
    text = ''
      #!/bin/sh
      echo "Wayside OS ${release.name}" > /dev/${board.console}
      modprobe -a ${toString board.boot}
      mount ${board.disk} /sysroot
      exec switch_root /sysroot /sbin/init
    '';
  };

  initrd = build.archive {
    name = "initrd";
    compress = true;
    paths = [
      init
      pkgs.busybox
      pkgs.e2fsprogs
      (driversOf "early-modules" [
        "storage"
        "bus"
      ])
    ]
    ++ lib.optionals (class.screen != null) [
      pkgs.plymouth
      (content.folder "splash")
    ];
  };
in
[
  (build.archive {
    name = "boot.fit";
    paths = [
      pkgs.linux
      initrd
    ];
  })
  (build.archive {
    name = "hardware";
    paths = [
      modules
      firmware
    ];
    compress = true;
  })
]
