import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [ (python3.withPackages (_: [ (import ./pricing-lib.nix { inherit pkgs; }) ])) ];
  env.PYTHONPATH = "lib/python311";
  shellHook = "export BILLING=${if billing then "yes" else "no"}";
}
)
