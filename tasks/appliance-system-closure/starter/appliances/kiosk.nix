{ site, ... }:
{
  services.kiosk = site.kiosk // {
    enable = true;
  };
  services.printing = site.printing // {
    enable = true;
  };
  services.resolver = site.dns // {
    enable = true;
  };
  services.agent.plugins = site.plugins;
}
