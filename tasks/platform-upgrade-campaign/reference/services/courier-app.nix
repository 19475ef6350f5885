{ config, profiles, ... }:
{
  imports = [
    profiles.web
    ../common/mesh.nix
  ];

  owner = "logistics";
  http.routes."/sync/".timeout = 25;
  run.flags.drain = 30;
  labels.clients = "ios-android";
}
