{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output;
  cfg = config.headers;

  canonical =
    name:
    lib.concatMapStringsSep "-" (
      word: lib.toUpper (builtins.substring 0 1 word) + lib.toLower (builtins.substring 1 99 word)
    ) (lib.splitString "-" name);
  own = lib.mapAttrs' (
    name: value: lib.nameValuePair (canonical name) (lib.concatStringsSep ", " (lib.toList value))
  ) cfg.set;
  policy = builtins.mapAttrs (_: sources: lib.unique ([ "'self'" ] ++ sources)) cfg.csp;
  implied =
    lib.optionalAttrs (cfg.origins != [ ]) { Access-Control-Allow-Origin = toString cfg.origins; }
    // lib.optionalAttrs (builtins.length cfg.origins > 1) { Vary = "Origin"; }
    // lib.optionalAttrs config.http.public {
      Strict-Transport-Security = "max-age=${toString (cfg.hstsDays * 86400)}";
    };
  directives = lib.mapAttrsToList (kind: sources: "${kind}-src ${toString sources}") policy;
in
{
  options.headers = {
    set = option (types.attrsOf (types.either types.str (types.listOf types.str))) { };
    csp = option (types.attrsOf (types.listOf types.str)) { };
    origins = option (types.listOf types.str) [ ];
    hstsDays = option types.int 180;
  };

  options.addons.headers = output (
    implied
    // lib.optionalAttrs (directives != [ ]) {
      Content-Security-Policy = lib.concatStringsSep "; " directives;
    }
    // own
  );
}
