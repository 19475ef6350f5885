{ site, ... }:
{
  services.recorder = site.recorder // {
    enable = true;
  };
  services.web = site.web // {
    enable = true;
  };
  services.agent.plugins = site.plugins;
  networking.firewall = site.firewall // {
    enable = true;
  };

}
