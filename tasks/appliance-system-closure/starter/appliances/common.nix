{ lib, site, ... }:
{
  networking.hostName = site.hostName;

  boot.root = site.hardware.root;
  boot.supportedFileSystems = site.hardware.fileSystems;
  hardware.devices = site.hardware.devices;

  i18n = {
    inherit (site.i18n) locale formats languages;
  };
  console.keymap = site.i18n.keymap;
  time.zone = site.time.zone;

  users = lib.mapAttrs (_: user: { inherit (user) uid key shell; }) site.users;
  environment.tools = site.tools;
  documentation.enable = lib.mkDefault true;

  services.ssh = site.ssh;
  services.time = {
    inherit (site.time) servers authenticated;
  };
  services.updater = site.updates;
  jobs = site.jobs;
}
