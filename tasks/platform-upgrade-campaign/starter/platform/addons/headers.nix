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
    option
    output
    sorted
    ;
  cfg = config.headers;

  own = cfg.set;
  policy = builtins.mapAttrs (_: sources: if sources == [ ] then [ "'none'" ] else sources) cfg.csp;
  implied =
    lib.optionalAttrs (cfg.origins != [ ]) {
      Access-Control-Allow-Origin = toString (sorted cfg.origins);
      Vary = "Origin";
    }
    // lib.optionalAttrs (cfg.hsts > 0) {
      Strict-Transport-Security = "max-age=${toString (cfg.hsts / 1000)}";
    };
  directives = lib.mapAttrsToList (kind: sources: "${kind}-src ${toString sources}") policy;
in
{
  options.headers = {
    set = option (types.attrsOf (types.nullOr types.str)) { };
    csp = option (types.attrsOf (types.listOf types.str)) { };
    origins = option (types.listOf types.str) [ ];
    hsts = duration (if config.http.exposure == "edge" then "365d" else 0);
  };

  options.addons.headers = output (
    lib.filterAttrs (_: value: value != null) (
      implied
      // lib.optionalAttrs (directives != [ ]) {
        Content-Security-Policy = lib.concatStringsSep "; " directives;
      }
      // own
    )
  );
}
