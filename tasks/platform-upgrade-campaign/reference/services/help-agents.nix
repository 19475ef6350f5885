{ lib, ... }:
{
  imports = [ ./help-centre.nix ];

  owner = "identity";
  access.endpoints = [
    "/articles/internal"
    "/macros"
  ];
  access.rules = lib.mkMerge [
    (lib.mkBefore [
      {
        prefix = "/macros";
        groups = [ "agents" ];
      }
    ])
  ];
}
