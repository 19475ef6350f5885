import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
buildEnv {
  name = "bundle";
  paths = withPropagated [ (import ./cli.nix pkgs)  python311.pkgs.requests ];
  
}
)
