pkgs:
pkgs.mkShell {
  buildInputs = [
    pkgs.jq
    pkgs.ripgrep
  ];
  shellHook = "source .env";
}
