{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
python3.withPackages (ps: [
  ps.requests
  ps.pyyaml
  ps.numpy
])
