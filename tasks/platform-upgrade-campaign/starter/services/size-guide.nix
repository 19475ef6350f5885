{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  headers = {
    origins = [ "https://m.${site.domain}" ] ++ lib.optional (!plat.production) "https://test.local";
    set.vary = lib.mkIf plat.production "Accept";
    csp.font = [ "https://fonts.example.com" ];
  };
}
