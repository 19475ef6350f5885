{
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

  owner = "identity";
  secrets = [
    "signing/current"
    "signing/previous"
  ];
  env.SIGNING_KEY = plat.secretPath "signing/current";
  run.flags.lifetime = plat.minutes 15;
  headers = {
    set.pragma = "no-cache";
    origins = [ "https://login.${site.domain}" ];
  };
}
