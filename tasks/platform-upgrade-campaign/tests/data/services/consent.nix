{ profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "identity";
  database.enable = true;
  env.POLICY_VERSION = 12;
  jobs.expire.command = [
    "consent"
    "expire"
  ];
}
