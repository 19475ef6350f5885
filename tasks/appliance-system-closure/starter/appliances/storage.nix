{ site, ... }:
{
  services.fileserver.shares = site.shares;
  services.printing = site.printing // {
    enable = true;
  };
  services.web = site.web // {
    enable = true;
  };
  services.agent.plugins = site.plugins;

  boot.supportedFileSystems = [
    "btrfs"
    "nfs"
  ];
}
