{ profiles, site, ... }:
{
  imports = [
    profiles.web
    ../common/pci.nix
  ];

  owner = "payments";
  http.public = true;
  http.routes."/pay/" = {
    timeout = site.timeout;
  };
  replicas = site.scale;
  env.CURRENCY = "EUR";
}
