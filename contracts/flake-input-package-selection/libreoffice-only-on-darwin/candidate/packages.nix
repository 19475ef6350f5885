{ inputs, pkgs, ... }:

{
  environment.systemPackages = [
    pkgs.mangohud
    inputs.legacylauncher.packages.${pkgs.stdenv.hostPlatform.system}.legacylauncher
  ]
  ++ pkgs.lib.optional pkgs.stdenv.isDarwin pkgs.libreoffice-fresh;
}
