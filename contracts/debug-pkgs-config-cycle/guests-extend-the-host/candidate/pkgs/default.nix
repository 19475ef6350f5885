{
  lib,
  allowedUnfree ? [ ],
  overlays ? [ ],
}:
let
  packages = final: {
    callPackage = lib.callPackageWith final;
    inherit allowedUnfree;
    mkPackage = import ./mk-package.nix {
      inherit lib;
      inherit (final) allowedUnfree;
    };

    crun = final.callPackage ./tls-program.nix {
      pname = "crun";
      version = "1.21";
    };
    ffmpeg = final.callPackage ./ffmpeg.nix { };
    kernel = final.callPackage ./kernel.nix { };
    kernel-lts = final.callPackage ./kernel.nix { version = "6.6.94"; };
    nginx = final.callPackage ./tls-program.nix {
      pname = "nginx";
      version = "1.28.0";
    };
    openssl = final.callPackage ./openssl.nix { };
    qemu = final.callPackage ./tls-program.nix {
      pname = "qemu";
      version = "10.0.2";
    };
    vgpu-driver = final.callPackage ./vgpu-driver.nix { };
    vgpu-firmware = final.callPackage ./vgpu-firmware.nix { };
  };
in
lib.makeExtensible (lib.extends (lib.composeManyExtensions overlays) packages)
