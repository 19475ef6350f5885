{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "identity";
  secrets = [
    "signing/current"
    "signing/previous"
  ];
  env.SIGNING_KEY = "/run/secrets/signing/current";
  run.flags.lifetime = 900;
}
