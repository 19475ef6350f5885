{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "zpipe";
  version = "1.11";
  buildInputs = [
    zlib
    zstd
  ];
  nativeBuildInputs = [
    cmake
    ninja
  ];
}
