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
  env.SIGNING_KEY = "/run/secrets/signing/current";
  run.flags.lifetime = 900;
  headers = {
    set.Pragma = "no-cache";
    origins = [ "https://login.${site.domain}" ];
    set.Vary = null;
  };
}
