{
  pkgs ? import <nixpkgs> { },
  ci,
  nixpkgs,
}:
with pkgs;
with nixpkgs { config.allowedUnfree = [ "terraform" ]; };
mkShell {
  packages = [
    (terraform.override { plugins = [ "dns" ]; })
    kubernetes-helm
  ];
  env.TF_WORKSPACE = if ci.stage == "production" then "prod" else "stage";
}
