{ lib, ... }:
let
  inherit (lib) mkOption types;
  values = import ../lib/values.nix { inherit lib; };
  word = types.either types.str types.path;
in
{
  options.units = mkOption {
    default = { };
    type = types.attrsOf (
      types.submodule {
        options = {
          command = mkOption { type = types.listOf word; };
          settings = mkOption {
            type = types.attrsOf values.type;
            default = { };
          };
          environment = mkOption {
            type = types.attrsOf (types.either word (types.attrsOf word));
            default = { };
          };
        };
      }
    );
  };
}
