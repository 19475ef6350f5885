{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.worker
  ];

  owner = "logistics";
  files."broker.properties" = {
    format = "properties";
    settings = {
      endpoint = "https://customs.example.org";
      proxy = site.proxy;
      retries = 4;
    };
  };
  secrets = [ "client-cert" ];
}
