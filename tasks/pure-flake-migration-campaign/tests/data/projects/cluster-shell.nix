{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  inputsFrom = [ (import <shared/base-shell.nix> pkgs) ];
  packages = [
    kubectl
    (docker.override { clientOnly = true; })
  ];
  shellHook = "kubectl config use-context ${builtins.getEnv "DEPLOY_ENV"}";
}
