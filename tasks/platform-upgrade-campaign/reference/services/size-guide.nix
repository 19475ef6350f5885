{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.headers
  ];

  owner = "storefront";
  headers = {
    origins = [ "https://m.${site.domain}" ] ++ lib.optional (!plat.production) "https://test.local";
    set.Vary = plat.byTier "Accept" "Origin";
    csp.font = [
      "'self'"
      "https://fonts.example.com"
    ];
  };
}
