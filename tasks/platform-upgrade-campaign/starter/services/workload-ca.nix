{ profiles, ... }:
{
  imports = [ profiles.tls ];

  owner = "infrastructure";
  tls = {
    days = 7;
    names = [ "ca.internal" ];
  };
}
