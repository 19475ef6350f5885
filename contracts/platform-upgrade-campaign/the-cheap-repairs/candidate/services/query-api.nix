{ lib, profiles, ... }:
{
  imports = [
    profiles.web
    ../common/traced.nix
  ];

  owner = "search";
  resources.openFiles = lib.mkForce 65536;
  http.routes."/q/".timeout = 2000;
  needs = [ "search-node" ];
}
