{ lib }:
let
  inherit (lib) types;
in
{
  option = type: default: lib.mkOption { inherit type default; };
  required = type: lib.mkOption { inherit type; };
  records =
    options:
    lib.mkOption {
      type = types.listOf (types.submodule { inherit options; });
      default = [ ];
    };
  output =
    default:
    lib.mkOption {
      inherit default;
      type = types.raw;
      readOnly = true;
    };
  sorted = list: builtins.sort builtins.lessThan (lib.unique list);
  sum = lib.foldl' builtins.add 0;
  named =
    options:
    lib.mkOption {
      type = types.attrsOf (types.submodule options);
      default = { };
    };
  combined =
    step:
    lib.mkOptionType {
      name = "integer";
      check = builtins.isInt;
      merge = _: definitions: lib.foldl' step 0 (map (it: it.value) definitions);
    };
}
