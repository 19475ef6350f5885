{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.tls
  ];

  owner = "infrastructure";
  tls = {
    lifetime = 604800000;
    renewAfter = 259200000;
    names = [ "ca.internal" ];
  };
}
