{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
python3.withPackages (ps: [
  ps.requests
  ps.pyyaml
  (ps.numpy)
])
