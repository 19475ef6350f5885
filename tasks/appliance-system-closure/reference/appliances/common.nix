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
  documentation.enable = site.manuals;

  services.ssh = site.ssh;
  services.time = {
    inherit (site.time) servers authenticated;
  };
  services.updater = site.updates;
  jobs = site.jobs;
  channel.needs = lib.attrNames (
    lib.filterAttrs (_: lib.id) {
      "systemd+timers" = true;
      "systemd+cryptsetup" = site.hardware.root.encrypted;
      "chrony+nts" = site.time.authenticated;
      "updater+deltas" = site.updates.deltas;
      "curl+gssapi" = site.updates.proxy != "none";
      "httpd+tls" = site.web.tls or false;
      "resolver+dnssec" = site.dns.dnssec or false;
      "recorder+index" = site.recorder.searchable or false;
      fileserver = site ? shares;
      "fileserver+snapshots" = lib.any (share: share.snapshots) (lib.attrValues site.shares or { });
    }
  );
}
