pkgs:
pkgs.mkShell {
  packages = [
    pkgs.jq
    pkgs.ripgrep
  ];
  shellHook = "source .env";
}
