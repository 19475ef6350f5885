# A web server: nested submodules, free-form settings and a tagged union.
{
  config,
  lib,
  domain,
  ...
}:
let
  inherit (lib) mkOption types;
  option =
    type: default: description:
    mkOption { inherit type default description; };

  location = {
    options = {
      priority = option types.ints.positive 1000 "Lower comes first.";
      headers = option (types.attrsOf types.commas) { } "Headers to add.";
      serve = mkOption {
        description = "Where the content comes from.";
        type = types.attrTag {
          folder = mkOption {
            type = types.externalPath;
            description = "Static files.";
          };
          proxy = mkOption {
            description = "Another server.";
            type = types.submodule {
              options.port = mkOption {
                type = types.port;
                description = "Its port.";
              };
              options.timeout = option types.numbers.positive 2.5 "Seconds to wait.";
            };
          };
        };
      };
    };
  };
  site =
    { name, ... }:
    {
      freeformType = types.attrsOf (
        types.oneOf [
          types.bool
          types.int
          types.str
        ]
      );
      options = {
        serverName = mkOption {
          type = types.str;
          defaultText = lib.literalExpression "name";
          default = "${name}.${domain}";
          description = "Its name.";
        };
        locations = option (types.attrsOf (types.submodule location)) { } "What it serves.";
        listen = option (types.nonEmptyListOf (
          types.submodule {
            options.port = option types.port 443 "The port.";
            options.tls = option types.bool true "Whether to encrypt.";
          }
        )) [ { } ] "Where it listens.";
      };
    };
in
{
  options.web = {
    everySite = option types.deferredModule { } "A module for all sites.";
    sites = option (types.attrsOf (
      types.submoduleWith {
        modules = [
          site
          config.web.everySite
        ];
      }
    )) { } "Virtual hosts.";
    logFormat = mkOption {
      type = types.functionTo (types.listOf types.str);
      default = name: [ name ];
      description = "The fields of a log line.";
    };
  };
  config = lib.mkIf (config.web.sites != { }) {
    files."web.json".text = builtins.toJSON {
      inherit (config.web) sites;
      log = config.web.logFormat "access";
    };
    firewall.ports = lib.mkBefore [ 443 ];
  };
}
