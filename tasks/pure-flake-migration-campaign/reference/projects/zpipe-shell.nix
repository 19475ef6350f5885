{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
mkShell {
  
  packages = [
    rsync gnumake cmake ninja zlib zstd
  ];
}
