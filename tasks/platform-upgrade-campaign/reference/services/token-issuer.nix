{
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

  owner = "identity";
  secrets = [
    "signing/current"
    "signing/previous"
  ];
  env.SIGNING_KEY = "/run/secrets/signing/current";
  run.flags.lifetime = plat.minutes 15;
  headers = {
    set.Vary = null;
    set.Pragma = "no-cache";
    origins = [ "https://login.${site.domain}" ];
  };
}
