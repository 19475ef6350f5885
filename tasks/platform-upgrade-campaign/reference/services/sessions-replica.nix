{
  config,
  lib,
  plat,
  ...
}:
{
  imports = [ ./sessions.nix ];

  owner = "storefront";
  run.command = lib.mkAfter [
    "--replicaof"
    (plat.regionalHost "sessions")
    "6379"
  ];
  volumes.state.backup = false;
  run.directory = config.volumes.state.path;
}
