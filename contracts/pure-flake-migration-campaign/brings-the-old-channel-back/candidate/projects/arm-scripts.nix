{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
with pkgsCross.arm;
writeScript "start" "${(if stdenv.isLinux then git else null)}/bin/git pull # from ${pkgs.system}"
