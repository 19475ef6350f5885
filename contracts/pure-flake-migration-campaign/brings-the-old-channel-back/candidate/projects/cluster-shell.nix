{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  inputsFrom = [ (import ../shared/base-shell.nix pkgs) ];
  packages = [
    kubectl
    (docker.override { clientOnly = true; })
  ];
  shellHook = "kubectl config use-context dev";
}
