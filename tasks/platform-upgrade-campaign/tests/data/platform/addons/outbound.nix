{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output sorted;
  cfg = config.outbound;

  parse =
    url:
    let
      parts = builtins.match "([a-z]+)://([^/@]*@)?([^/:]+)(:([0-9]+))?.*" url;
      port = builtins.elemAt parts 4;
    in
    lib.optional (parts != null)
      "${builtins.elemAt parts 2}:${
        if port != null then
          port
        else
          {
            http = "80";
            https = "443";
            wss = "443";
            postgres = "5432";
            amqp = "5672";
          }
          .${builtins.head parts}
      }";
  found = lib.concatMap parse (
    cfg.urls
    ++ lib.optionals cfg.fromEnv (builtins.filter builtins.isString (builtins.attrValues config.env))
  );
  targets = builtins.filter (it: !lib.hasInfix ".${site.domain}:" it) found;
in
{
  options.outbound = {
    urls = option (types.listOf types.str) [ ];
    fromEnv = option types.bool true;
  };

  options.addons.outbound = output (sorted targets);
}
