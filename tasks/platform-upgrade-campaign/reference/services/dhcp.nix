{ profiles, ... }:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  udpPorts.dhcp = 67;
  sandbox.capabilities = [
    "CAP_NET_RAW"
    "CAP_NET_BIND_SERVICE"
  ];
  volumes.data = { };
}
