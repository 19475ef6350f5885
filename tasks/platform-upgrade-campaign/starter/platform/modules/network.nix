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
    firewall.allow = option (types.listOf (types.strMatching "[0-9.]+/[0-9]+")) [ ];
    http = {
      port = option (types.nullOr types.port) null;
      exposure = option (types.enum [
        "private"
        "internal"
        "edge"
      ]) "internal";
      aliases = option (types.listOf types.str) [ ];
      rateLimit = {
        requests = option (types.nullOr types.ints.positive) null;
        per = units.duration "1s";
      };
      routes = named (
        { name, ... }:
        {
          options = {
            stripPrefix = option types.bool (lib.hasSuffix "/" name);
            timeout = units.duration "1m";
            maxBody = units.size "1Mi";
            auth = option (types.enum [
              "none"
              "token"
              "sso"
            ]) (if config.http.exposure == "edge" then "token" else "sso");
          };
        }
      );
    };
  };

  config.firewall.allow = site.adminNets;
}
