{ pkgs, ... }:
{
  programs.fish.enable = true;
  environment.systemPackages = (import ./shared.nix { inherit pkgs; }).shared.packages;
}
