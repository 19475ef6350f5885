{ pkgs }:

{
  environment.systemPackages = with pkgs; [
    nixd
    git
    ripgrep
    fd

    bat
    eza

    nixfmt-rfc-style
    statix
    deadnix
  ];
}
