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

  admitted =
    path:
    let
      groups = (lib.findFirst (rule: lib.hasPrefix rule.prefix path) { groups = [ ]; } cfg.rules).groups;
    in
    if groups == [ ] || builtins.elem "*" groups then
      lib.intersectLists groups [ "*" ]
    else
      groups ++ [ "admins" ];
in
{
  options.access = {
    endpoints = option (types.listOf types.str) [ ];
    rules = records {
      prefix = required types.str;
      groups = required (types.listOf types.str);
    };
  };

  options.addons.access = output (lib.genAttrs cfg.endpoints (path: sorted (admitted path)));
}
