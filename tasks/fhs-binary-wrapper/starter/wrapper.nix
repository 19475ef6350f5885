{ lib, pkgs, ... }:

let
  libraries = [
    pkgs.alsa-lib
    pkgs.glib
    pkgs.gtk3
  ];
in
{
  environment.etc."ld.so.conf".text = lib.concatMapStrings (library: "${library}/lib\n") libraries;

  system.activationScripts.vendor-tool = ''
    mkdir -p /usr/lib /lib
    ln -sf ${pkgs.gtk3}/lib/libgtk-3.so.0 /usr/lib/
    ln -sf ${pkgs.alsa-lib}/lib/libasound.so.2 /lib/
  '';
}
