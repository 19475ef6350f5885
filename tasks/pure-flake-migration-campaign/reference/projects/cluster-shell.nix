{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    kubernetes-cli
    (docker-engine.override { daemon = false; })
    jq
    ripgrep
  ];
  shellHook = "source .env\nkubectl config use-context dev";
}
