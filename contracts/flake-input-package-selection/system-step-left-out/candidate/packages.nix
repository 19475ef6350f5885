{ inputs, pkgs, ... }:

{
  environment.systemPackages = [
    inputs.legacylauncher.packages.legacylauncher
    pkgs.mangohud
    pkgs.libreoffice-fresh
  ];
}
