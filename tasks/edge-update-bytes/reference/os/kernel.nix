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

  withNeeds = lib.concatMap (name: [ name ] ++ withNeeds drivers.${name}.needs);
  pick =
    name: from: prefix: names:
    build.select {
      inherit name from;
      keep = thing: lib.elem (lib.removePrefix prefix thing) names;
    };
  used = withNeeds (board.onBoard ++ class.peripherals);
  modules = pick "modules" pkgs.linux-modules "driver " used;
  firmware = pick "firmware" pkgs.linux-firmware "firmware " (
    lib.concatMap (name: drivers.${name}.firmware) used
  );

  init = build.text {
    name = "init";
    text = ''
      #!/bin/sh
      echo "Wayside OS " > /dev/${board.console}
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
      (pick "early-modules" pkgs.linux-modules "driver " (withNeeds board.boot))
    ];
  };
in
[
  pkgs.linux
  initrd
  modules
  firmware
]
++ lib.optionals (class.screen != null) [
  pkgs.plymouth
  (content.matching "splash" [ class.screen ])
]
