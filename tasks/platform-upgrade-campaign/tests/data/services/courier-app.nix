{ config, profiles, ... }:
{
  imports = [
    profiles.web
    ../common/mesh.nix
  ];

  owner = "logistics";
  http.routes."/sync/".timeout = config.run.stopTimeout - 5;
  run.flags.drain = config.run.stopTimeout;
  labels.clients = "iOS Android";
}
