{ inputs, pkgs, ... }:

{
  environment.systemPackages = [
    pkgs.mangohud
    pkgs.libreoffice-fresh
    "${inputs.legacylauncher.packages.${pkgs.system}.default}"
  ];
}
