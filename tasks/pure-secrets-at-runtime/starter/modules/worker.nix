{ config, lib, ... }:
let
  inherit (config) database;
  inherit (lib.strings) escapeURL;

  password =
    if database.passwordFile != null then lib.fileContents database.passwordFile else database.password;
  login = escapeURL database.user + lib.optionalString (password != null) ":${escapeURL password}";
in
{
  options.services.worker.enable = lib.mkEnableOption "the shop's background worker";

  config.units = lib.mkIf config.services.worker.enable {
    worker = {
      command = lib.mkDefault [ ../programs/worker ];
      environment.DATABASE_URL = "postgres://${login}@${database.host}/${database.name}";
    };
  };
}
