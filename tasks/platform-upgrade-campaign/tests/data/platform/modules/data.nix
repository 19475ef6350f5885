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
          size = option types.int 1;
          mode = option types.str "0750";
          backup = option types.bool true;
        };
      }
    );
    backup = {
      everyHours = option types.int 24;
      keep = option types.ints.positive 14;
    };
    database = {
      enable = option types.bool false;
      name = option types.str (builtins.replaceStrings [ "-" ] [ "_" ] serviceName);
      pool = option types.ints.positive 5;
      readOnly = option types.bool false;
      url = lib.mkOption {
        type = types.str;
        readOnly = true;
        default = "postgres://${
          lib.optionalString config.database.readOnly "ro." + site.dbHost
        }/${config.database.name}";
      };
    };
  };

  config.env.DATABASE_URL = lib.mkIf config.database.enable config.database.url;
}
