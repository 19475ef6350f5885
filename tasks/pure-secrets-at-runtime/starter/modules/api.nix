{ config, lib, ... }:
let
  inherit (config) database;
in
{
  options.services.api.enable = lib.mkEnableOption "the shop's API";

  config.units = lib.mkIf config.services.api.enable {
    api = {
      command = lib.mkDefault [ ../programs/api ];
      settings.database = {
        inherit (database) host name user;
        password =
          if database.passwordFile != null then { _secret = database.passwordFile; } else database.password;
      };
    };
  };
}
