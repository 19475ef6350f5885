{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.access
  ];

  owner = "identity";
  database = {
    enable = true;
    pool = 4 * site.scale * builtins.length site.zones;
  };
  placement.spread = true;
  access = {
    endpoints = [
      "/roles"
      "/roles/edit"
      "/rolesets"
    ];
    rules = [
      {
        prefix = "/";
        groups = [ "leads" ];
      }
    ];
  };
}
