{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "infrastructure";
  http.public = plat.production;
  http.routes."/admin/" = { };
  env.TITLE = "Status of ${site.name}";
}
