{
  imports = [ ./vpn.nix ];

  owner = "infrastructure";
  tls = {
    oldest = "1.3";
    renewBefore = 200;
  };
}
