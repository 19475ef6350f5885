import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "deploy.json" ({ environment = DEPLOY_ENV; canary = refName == "main"; } // import ../shared/ci/limits.nix)
)
