{ config, lib, ... }:
let
  inherit (config) database;
  inherit (lib.strings) escapeURL;

  login = "postgres://${escapeURL database.user}";
  place = "@${database.host}/${database.name}";
  environment =
    if database.passwordFile != null then
      {
        DATABASE_PASSWORD._secret = database.passwordFile;
        DATABASE_URL_START = "${login}:";
        DATABASE_URL_END = place;
      }
    else
      {
        DATABASE_URL =
          login + lib.optionalString (database.password != null) ":${escapeURL database.password}" + place;
      };
in
{
  options.services.worker.enable = lib.mkEnableOption "the shop's background worker";

  config.units = lib.mkIf config.services.worker.enable {
    worker = {
      command = lib.mkDefault [ ../programs/worker ];
      inherit environment;
    };
  };
}
