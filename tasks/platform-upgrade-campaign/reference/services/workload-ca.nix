{ profiles, site, ... }:
{
  imports = [ profiles.tls ];

  owner = "infrastructure";
  tls = {
    lifetime = "7d";
    renewAfter = "3d";
    subject = "workload-ca.${site.domain}";
    names = [ "ca.internal" ];
  };
}
