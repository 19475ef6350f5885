{
  config,
  lib,
  site,
  units,
  serviceName,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option named;
in
{
  options = {
    secrets = option (types.listOf types.str) [ ];
    sharedSecrets = option (types.listOf types.str) [ ];
    files = named {
      options = {
        settings = option (types.attrsOf types.anything) { };
        format = option (types.enum [
          "json"
          "properties"
        ]) "json";
      };
    };
    volumes = named (
      { name, ... }:
      {
        options = {
          path = option types.str "/var/lib/${serviceName}/${name}";
          size = units.size "1Gi";
          mode = option (types.ints.between 0 511) 488;
          backup = option types.bool (name == "state" || name == "data");
        };
      }
    );
    backup = {
      interval = units.duration "1d";
      keep = option types.ints.positive 14;
    };
    database = {
      enable = option types.bool false;
      name = option types.str serviceName;
      pool = option types.ints.positive 5;
      role = option (types.enum [
        "owner"
        "writer"
        "reader"
      ]) "owner";
      host = option types.str site.dbHost;
      url = lib.mkOption {
        type = types.str;
        readOnly = true;
        default = "postgres://${config.database.host}/${config.database.name}";
      };
    };
  };

  config.env.DATABASE_URL = lib.mkIf config.database.enable config.database.url;
}
