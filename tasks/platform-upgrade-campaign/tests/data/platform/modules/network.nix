{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option named;
  listeners = option (types.attrsOf (types.either types.port (types.listOf types.port))) { };
in
{
  options = {
    ports = listeners;
    udpPorts = listeners;
    firewall.allow = option (types.listOf types.str) site.adminNets;
    http = {
      port = option (types.nullOr types.port) null;
      public = option types.bool false;
      aliases = option (types.listOf types.str) [ ];
      rateLimit = option (types.nullOr types.int) null;
      routes = named (
        { name, ... }:
        {
          options = {
            stripPrefix = option types.bool true;
            timeout = option types.int 60;
            maxBody = option types.int 1024;
            anonymous = option types.bool false;
          };
        }
      );
    };
  };
}
