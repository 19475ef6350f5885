{ config, lib, ... }:
let
  inherit (config) database;
  inherit (lib.strings) escapeURL;

  login = "postgres://${escapeURL database.user}";
  place = "@${database.host}/${database.name}";
  url =
    if database.passwordFile != null then
      {
        _secret = database.passwordFile;
        urlBefore = "${login}:";
        urlAfter = place;
      }
    else
      login + lib.optionalString (database.password != null) ":${escapeURL database.password}" + place;
in
{
  options.services.worker.enable = lib.mkEnableOption "the shop's background worker";

  config.units = lib.mkIf config.services.worker.enable {
    worker = {
      command = lib.mkDefault [ ../programs/worker ];
      environment.${if lib.isString url then "DATABASE_URL" else "DATABASE_URL_PARTS"} = url;
    };
  };
}
