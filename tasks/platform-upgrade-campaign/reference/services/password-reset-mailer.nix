{ profiles, site, ... }:
{
  imports = [ profiles.worker ];

  owner = "identity";
  run.user = "password-reset-mailer";
  env.LINK = "https://login.${site.domain}/reset?next=%2Faccount";
  needs = [ "mail-relay" ];
}
