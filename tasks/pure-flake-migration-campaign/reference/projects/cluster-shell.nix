import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  
  packages = [
    kubernetes-cli
    (docker-engine.override { daemon = false; }) jq ripgrep
  ];
  shellHook = "source .env
kubectl config use-context " + DEPLOY_ENV;
}
)
