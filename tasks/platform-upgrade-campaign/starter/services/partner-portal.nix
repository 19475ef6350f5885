{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.access
  ];

  owner = "identity";
  access = {
    endpoints = [
      "/api"
      "/api-docs"
      "/api/keys"
      "/apix/beta"
    ];
    rules = [
      {
        prefix = "/api/keys";
        groups = [ "owners" ];
      }
      {
        prefix = "/api";
        groups = [ "partners" ];
      }
    ];
  };
}
