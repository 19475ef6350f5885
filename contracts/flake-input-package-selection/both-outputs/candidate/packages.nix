{ inputs, pkgs, ... }:

{
  environment.systemPackages = [
    pkgs.mangohud
    pkgs.libreoffice-fresh
    inputs.legacylauncher.packages.${pkgs.stdenv.hostPlatform.system}.legacylauncher
    inputs.legacylauncher.packages.${pkgs.stdenv.hostPlatform.system}.default
  ];
}
