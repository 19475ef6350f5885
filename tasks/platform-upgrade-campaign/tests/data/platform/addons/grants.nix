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

  ladder = [
    "select"
    "insert"
    "update"
    "delete"
  ];
  matches =
    pattern: table:
    builtins.match (builtins.replaceStrings [ "." "*" ] [ "[.]" ".*" ] pattern) table != null;
  rights =
    table:
    lib.foldl' (
      held: rule:
      if matches rule.on table then
        lib.take
          {
            none = 0;
            read = 1;
            append = 2;
            write = 3;
            all = 4;
          }
          .${rule.level}
          ladder
      else
        held
    ) [ ] cfg.rules;
in
{
  options.grants = {
    tables = option (types.listOf types.str) [ ];
    rules = records {
      on = required types.str;
      level = option types.str "read";
    };
  };

  options.addons.grants = output (lib.genAttrs cfg.tables (table: sorted (rights table)));
}
