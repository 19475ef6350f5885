{
  lib,
  build,
  drivers,
  pkgs,
  ...
}:
class:
let
  inherit (class) board;

  withNeeds = lib.concatMap (name: [ name ] ++ withNeeds drivers.${name}.needs);
  early = withNeeds board.boot;
  late = withNeeds (board.onBoard ++ class.peripherals);

  pick =
    from: kind:
    map (
      name:
      build.select {
        inherit from;
        name = "${kind}-${name}";
        keep = thing: thing == "${kind} ${name}";
      }
    );
  modules = pick pkgs.linux-modules "driver";

  init = build.text {
    name = "init";
    text = ''
      #!/bin/sh
      echo "Wayside OS" > /dev/${board.console}
      modprobe -a ${toString board.boot}
      mount ${board.disk} /sysroot
      exec switch_root /sysroot /sbin/init
    '';
  };

  initrd = build.archive {
    name = "initrd";
    paths = [
      init
      pkgs.busybox
    ]
    ++ lib.optional (lib.elem "ext4" early) pkgs.e2fsprogs
    ++ modules early;
  };
in
[
  pkgs.linux
  initrd
]
++ modules (lib.subtractLists early late)
++ pick pkgs.linux-firmware "firmware" (
  lib.concatMap (name: drivers.${name}.firmware) (early ++ late)
)
