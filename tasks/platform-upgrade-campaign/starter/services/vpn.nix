{ profiles, ... }:
{
  imports = [ profiles.tls ];

  owner = "infrastructure";
  udpPorts.tunnel = 1194;
  tls = {
    clients = true;
    days = 365;
  };
}
