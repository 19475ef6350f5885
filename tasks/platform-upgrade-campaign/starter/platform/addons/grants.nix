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
  cfg = config.grants;

  levels = {
    read = [ "select" ];
    append = [ "insert" ];
    write = [
      "select"
      "insert"
      "update"
      "delete"
    ];
    all = levels.write ++ [ "truncate" ];
  };
  matches = pattern: table: builtins.match pattern table != null;
  rights =
    table:
    let
      rules = builtins.filter (rule: matches rule.on table) cfg.rules;
    in
    lib.subtractLists (lib.concatMap (rule: rule.except) rules) (
      lib.concatMap (rule: levels.${rule.level}) rules
    );
in
{
  options.grants = {
    tables = option (types.listOf types.str) [ ];
    rules = records {
      on = required types.str;
      level = option types.str "read";
      except = option (types.listOf types.str) [ ];
    };
  };

  options.addons.grants = output (lib.genAttrs cfg.tables (table: sorted (rights table)));
}
