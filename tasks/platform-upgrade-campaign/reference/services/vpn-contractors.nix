{ lib, ... }:
{
  imports = [ ./vpn.nix ];

  owner = "infrastructure";
  tls = {
    without = [ "1.2" ];
    renewAfter = lib.mkForce "182d";
  };
}
