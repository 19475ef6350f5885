{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    profiles.outbound
  ];

  owner = "infrastructure";
  http.public = plat.production;
  http.routes."/admin/" = { };
  env.TITLE = "Status of ${site.name}";
  env.UPSTREAM = "https://status.example.net:8443/api";
  outbound.urls = [ "http://ping.example.net" ];
}
