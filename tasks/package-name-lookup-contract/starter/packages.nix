{ pkgs }:

{
  environment.systemPackages = with pkgs; [
    git
    ripgrep
    fd

    bat
    exa

    nixfmt
    nix-language-server
    statix
    deadnix
  ];
}
