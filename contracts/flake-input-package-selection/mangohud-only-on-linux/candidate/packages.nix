{ inputs, pkgs, ... }:

{
  environment.systemPackages = [
    pkgs.libreoffice-fresh
    inputs.legacylauncher.packages.${pkgs.stdenv.hostPlatform.system}.legacylauncher
  ]
  ++ pkgs.lib.optional pkgs.stdenv.isLinux pkgs.mangohud;
}
