{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.worker
  ];

  owner = "identity";
  env.LINK = "https://login.${site.domain}/reset?next=%%2Faccount";
  needs = [ "mail-relay" ];
}
