{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [ (python311.withPackages (_: [ (import ./pricing-lib.nix { inherit pkgs; }) ])) ];
  env.PYTHONPATH = "lib/python${"311"}";
}
