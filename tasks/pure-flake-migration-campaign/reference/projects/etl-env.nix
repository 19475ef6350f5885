{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
python311.withPackages (ps: [
  ps.requests
  ps.pyyaml
])
