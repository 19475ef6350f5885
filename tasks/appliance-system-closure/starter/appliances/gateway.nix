{ site, ... }:
{
  networking.firewall = site.firewall // {
    enable = true;
  };
  services.resolver = site.dns // {
    enable = true;
  };
  services.web = site.web // {
    enable = true;
  };
}
