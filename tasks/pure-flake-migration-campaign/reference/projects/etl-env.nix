{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
python311.withPackages (ps: [
  ps.requests
  ps.pyyaml
  (ps.numpy.overrideAttrs (_: {
    version = "1.26";
  }))
])
