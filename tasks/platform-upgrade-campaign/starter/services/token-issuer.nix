{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "identity";
  secrets = [
    "signing/current"
    "signing/previous"
  ];
  env.SIGNING_KEY = plat.secretPath "signing/current";
  run.flags.lifetime = plat.minutes 15;
}
