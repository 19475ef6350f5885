{ lib, ... }:
let
  inherit (lib) mkOption types;
in
{
  options.requests = mkOption { type = types.listOf types.raw; };
  options.fleet.workers = mkOption {
    default = { };
    type = types.attrsOf (
      types.submodule {
        options = {
          command = mkOption { type = types.listOf types.str; };
          port = mkOption { type = types.nullOr types.port; };
          concurrency = mkOption { type = types.ints.positive; };
          environment = mkOption { type = types.attrsOf types.str; };
        };
      }
    );
  };
}
