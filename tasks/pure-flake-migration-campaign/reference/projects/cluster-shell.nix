{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkShell {
  packages = [
    kubernetes-cli
    (docker-engine.override { daemon = false; })
    jq
    ripgrep
  ];
  shellHook = "source .env\nkubectl config use-context ${
    if ci.stage == "staging" then "stage" else "prod"
  }";
}
