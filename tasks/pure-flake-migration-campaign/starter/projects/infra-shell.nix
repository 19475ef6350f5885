{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    (terraform.override { plugins = [ "dns" ]; })
    helm
  ];
  TF_WORKSPACE = builtins.getEnv "DEPLOY_ENV";
}
