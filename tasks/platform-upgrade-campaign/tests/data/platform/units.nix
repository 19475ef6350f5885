{ lib }:
let
  inherit (lib) types;
in
{
  option = type: default: lib.mkOption { inherit type default; };
  required = type: lib.mkOption { inherit type; };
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
