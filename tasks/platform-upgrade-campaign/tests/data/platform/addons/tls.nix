{
  config,
  lib,
  serviceName,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output sorted;
  cfg = config.tls;

  all = [ "${serviceName}.${site.domain}" ] ++ cfg.names;
  covered =
    name:
    !lib.hasPrefix "*" name
    && builtins.elem (lib.concatStringsSep "." (
      [ "*" ] ++ builtins.tail (lib.splitString "." name)
    )) all;
  names = builtins.filter (name: !covered name) all;
in
{
  options.tls = {
    names = option (types.listOf types.str) [ ];
    days = option types.int 90;
    renewBefore = option types.int 30;
    oldest = option types.str "1.2";
    clients = option types.bool false;
  };

  options.addons.tls = output {
    names = sorted names;
    subject = builtins.head names;
    lifetime = cfg.days * 86400000;
    renewAfter = lib.max (cfg.days - cfg.renewBefore) (cfg.days / 2) * 86400000;
    protocols = builtins.filter (it: it >= cfg.oldest) [
      "1.0"
      "1.1"
      "1.2"
      "1.3"
    ];
    clientCa = if cfg.clients then "${site.tier}/${config.owner}" else null;
  };
}
