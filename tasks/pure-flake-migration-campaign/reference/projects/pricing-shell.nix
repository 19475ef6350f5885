{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkShell {
  shellHook = "export BILLING=${if ci.features.billing then "yes" else "no"}";
  packages = [ (python311.withPackages (_: [ (import ./pricing-lib.nix { inherit pkgs; }) ])) ];
  env.PYTHONPATH = "lib/python${"311"}";
}
