{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "payments";
  http.aliases = [ "receipts.example.com" ];
  http.routes."/r/" = { };
  env.LINK_BASE = "https://receipts.${site.domain}/r/";
  health.interval = plat.minutes 2;
}
