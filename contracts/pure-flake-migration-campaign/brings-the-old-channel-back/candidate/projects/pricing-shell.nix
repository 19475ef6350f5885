{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  packages = [ (python3.withPackages (_: [ (import ./pricing-lib.nix { inherit pkgs; }) ])) ];
  PYTHONPATH = "lib/python${lib.majorMinor python3.version}";
}
