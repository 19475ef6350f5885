{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(python312).withPackages (ps: [ (ps.flask) ])
