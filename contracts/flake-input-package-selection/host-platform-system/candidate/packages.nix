{ inputs, pkgs }:
let
  inherit (pkgs.stdenv.hostPlatform) system;
in
{
  environment.systemPackages = with pkgs; [
    inputs.legacylauncher.packages.${system}.legacylauncher
    libreoffice-fresh
    mangohud
  ];
}
