{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    named
    option
    output
    sorted
    ;
  cfg = config.cache;

  rule = it: {
    fresh = it.ttl * 1000;
    usable = (it.ttl + it.stale) * 1000;
    missing = lib.min it.ttl 10 * 1000;
    shared = !it.private;
    key = sorted (
      map (name: "query:${name}") (lib.subtractLists cfg.drop it.query)
      ++ map (name: "header:${lib.toLower name}") it.vary
      ++ lib.optional it.private "cookie:session"
    );
  };
in
{
  options.cache = {
    drop = option (types.listOf types.str) [ "utm" ];
    paths = named {
      options = {
        query = option (types.listOf types.str) [ ];
        vary = option (types.listOf types.str) [ ];
        ttl = option types.int 60;
        stale = option types.int 0;
        private = option types.bool false;
      };
    };
  };

  options.addons.cache = output (builtins.mapAttrs (_: rule) cfg.paths);
}
