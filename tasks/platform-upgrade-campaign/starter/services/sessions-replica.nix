{ lib, plat, ... }:
{
  imports = [ ./sessions.nix ];

  owner = "storefront";
  run.command = lib.mkAfter [
    "--replicaof"
    (plat.host "sessions")
    "6379"
  ];
  volumes.state.backup = false;
}
