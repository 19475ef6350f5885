{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    (rsync.override { zstdSupport = true; })
    gnumake
    cmake
    ninja
    zlib
    zstd
  ];
}
