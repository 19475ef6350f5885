{ lib, ... }:
let
  inherit (lib) mkOption types;
in
{
  options.database = {
    host = mkOption {
      type = types.str;
      default = "localhost";
    };
    name = mkOption {
      type = types.str;
      default = "shop";
    };
    user = mkOption {
      type = types.str;
      default = "shop";
    };
    password = mkOption {
      type = types.nullOr types.str;
      default = null;
      description = "A public password, for development. `passwordFile` comes first.";
    };
    passwordFile = mkOption {
      type = types.nullOr types.path;
      default = null;
    };
  };
}
