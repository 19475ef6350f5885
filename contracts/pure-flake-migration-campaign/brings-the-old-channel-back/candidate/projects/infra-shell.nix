{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  packages = [
    (terraform.override { plugins = [ "dns" ]; })
    helm
  ];
  TF_WORKSPACE = (if ci.stage == "production" then "prod" else "stage");
}
