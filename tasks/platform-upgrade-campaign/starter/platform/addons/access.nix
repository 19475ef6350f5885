{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    option
    output
    records
    required
    sorted
    ;
  cfg = config.access;

  covers = path: rule: lib.hasPrefix "${lib.removeSuffix "/" rule.prefix}/" "${path}/";
  depth = rule: builtins.stringLength rule.prefix;
  admitted =
    path:
    let
      matching = builtins.filter (covers path) cfg.rules;
      deepest = lib.foldl' lib.max 0 (map depth matching);
      groups =
        if matching == [ ] then
          cfg.fallback
        else
          lib.concatMap (rule: lib.optionals (depth rule == deepest) rule.groups) matching;
    in
    if groups == [ "*" ] then groups else groups ++ lib.optional (groups != [ ]) "admins";
in
{
  options.access = {
    endpoints = option (types.listOf types.str) [ ];
    rules = records {
      prefix = required types.str;
      groups = required (types.listOf types.str);
    };
    fallback = option (types.listOf types.str) [ "staff" ];
  };

  options.addons.access = output (lib.genAttrs cfg.endpoints (path: sorted (admitted path)));
}
