{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.access
  ];

  owner = "identity";
  database = {
    enable = true;
    pool = 4 * site.scale;
  };
  placement.spread = true;
  replicas = builtins.length site.zones;
  access = {
    endpoints = [
      "/roles"
      "/roles/edit"
      "/rolesets"
    ];
    rules = [
      {
        prefix = "/role";
        groups = [ "leads" ];
      }
      {
        prefix = "/roles/edit";
        groups = [ ];
      }
    ];
  };
}
