{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(python312).withPackages (ps: [ (ps.flask) ])
