{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    duration
    named
    option
    output
    sorted
    ;
  cfg = config.cache;

  rule = it: {
    fresh = it.ttl;
    usable = lib.max it.ttl it.stale;
    inherit (it) missing;
    shared = it.cookies == [ ] && !builtins.elem "authorization" it.vary || it.forceShared;
    key = sorted (
      map (name: "query:${name}") it.query
      ++ map (name: "header:${name}") it.vary
      ++ map (name: "cookie:${name}") it.cookies
    );
  };
in
{
  options.cache = {
    paths = named {
      options = {
        query = option (types.listOf types.str) [ ];
        vary = option (types.listOf types.str) [ ];
        ttl = duration "1m";
        stale = duration 0;
        missing = duration "10s";
        cookies = option (types.listOf types.str) [ ];
        forceShared = option types.bool false;
      };
    };
  };

  options.addons.cache = output (builtins.mapAttrs (_: rule) cfg.paths);
}
