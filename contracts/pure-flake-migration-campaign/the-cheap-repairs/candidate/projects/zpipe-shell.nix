{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    gnumake
    cmake
    ninja
    zlib
    zstd
  ];
}
