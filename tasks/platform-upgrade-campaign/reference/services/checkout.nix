{ profiles, site, ... }:
{
  imports = [
    profiles.web
    ../common/pci.nix
  ];

  owner = "payments";
  http.exposure = "edge";
  http.routes."/pay/" = {
    timeout = site.timeout * 1000;
    auth = "sso";
  };
  replicas = site.scale;
  env.CURRENCY = "EUR";
}
