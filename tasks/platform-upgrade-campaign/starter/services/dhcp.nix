{ profiles, ... }:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  udpPorts.dhcp = 67;
  sandbox.capabilities = [ "net_raw" ];
  volumes.data = { };
}
