{ inputs, pkgs, ... }:

{
  environment.systemPackages = [
    pkgs.mangohud
    pkgs.libreoffice-fresh
    inputs.legacylauncher.packages.x86_64-linux.legacylauncher
  ];
}
