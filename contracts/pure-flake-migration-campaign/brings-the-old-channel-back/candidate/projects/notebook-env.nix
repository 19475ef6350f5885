{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(python3).withPackages (ps: [ ps.pandas ])
