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
    set.Vary = lib.mkIf plat.production "Accept";
    csp.font = [
      "'self'"
      "https://fonts.example.com"
    ];
  };
}
