{ profiles, ... }:
{
  imports = [
    profiles.web
    ../common/traced.nix
  ];

  owner = "search";
  resources.openFiles = 65536;
  http.routes."/q/".timeout = 2;
  needs = [ "search-node" ];
}
