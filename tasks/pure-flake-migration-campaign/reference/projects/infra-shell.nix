import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    (terraform.override { plugins = [ "dns" ] ++ optional audit "vault"; })
    kubernetes-helm
  ];
  env.TF_WORKSPACE = DEPLOY_ENV;
}
)
