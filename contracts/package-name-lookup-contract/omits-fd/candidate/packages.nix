{ pkgs }:

{
  environment.systemPackages = with pkgs; [
    git
    ripgrep

    bat
    eza

    nixfmt-rfc-style
    nil
    statix
    deadnix
  ];
}
