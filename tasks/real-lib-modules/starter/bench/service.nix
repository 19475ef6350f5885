# The module of one service. Its index decides what it has, and `own` draws the details.
{
  at,
  below,
  pick,
  several,
  words,
  ...
}:
own: index:
let
  name = "${pick own (words "auth cache feed index mail queue relay store")}${toString index}";
  knobs = several (at own 1) 10 (
    draw: n: {
      name = "${pick draw (words "max min log retry pool batch")}${toString n}";
      kind = below (index + n) 10;
    }
  );
  every = n: below index n == 0;

  module =
    {
      config,
      options,
      lib,
      ...
    }:
    let
      inherit (lib)
        mkDefault
        mkIf
        mkOption
        types
        ;
      cfg = config.services.${name};
      json =
        types.nullOr (
          types.oneOf [
            types.bool
            types.int
            types.float
            types.str
            (types.attrsOf json)
            (types.listOf json)
          ]
        )
        // {
          description = "JSON value";
        };
      kinds = [
        {
          type = types.bool;
          default = false;
        }
        {
          type = types.ints.between 0 1000;
          default = 5;
        }
        {
          type = types.nullOr types.str;
          default = null;
        }
        {
          type = types.listOf types.str;
          default = [ ];
          example = [
            "a"
            "b"
          ];
        }
        {
          type = types.enum [
            "debug"
            "info"
            "warn"
          ];
          default = "info";
        }
        {
          type = types.attrsOf types.int;
          default = { };
        }
        {
          type = types.lines;
          default = "";
        }
        {
          type = types.path;
          default = "/var/lib/${name}";
        }
        {
          type = types.either types.str (types.listOf types.str);
          default = "*";
        }
        {
          type = types.uniq types.int;
          default = 1;
          apply = value: 2 * value;
        }
      ];
    in
    {
      _file = "services/${name}.nix";
      key = name;
      imports = lib.optional (every 4) (
        lib.mkRenamedOptionModule [ "services" name "listenPort" ] [ "services" name "port" ]
      );

      options.services.${name} = {
        enable = lib.mkEnableOption name;
        port = mkOption {
          type = types.port;
          default = 2000 + index;
          description = "Where it listens.";
        };
        tuning = builtins.listToAttrs (
          map (knob: {
            inherit (knob) name;
            value = mkOption (builtins.elemAt kinds knob.kind // { description = "Tunes ${name}."; });
          }) knobs
        );
        settings = mkOption {
          default = { };
          description = "Its configuration file.";
          type = types.submodule {
            freeformType = types.attrsOf json;
            options.server.workers = mkOption {
              type = types.ints.positive;
              default = 4;
              description = "How many.";
            };
          };
        };
      };
      # Some services add to the options of every unit.
      options.${if every 16 then "units" else null} = mkOption {
        type = types.attrsOf (types.submodule { options."${name}Hook" = lib.mkEnableOption "a hook"; });
      };

      config = mkIf cfg.enable (
        lib.mkMerge [
          {
            services.${name}.settings = {
              server.port = cfg.port;
              log.level = mkDefault "info";
            };
            files."${name}.json" = {
              text = builtins.toJSON { inherit (cfg) settings tuning; };
              owner = mkIf (every 3) name;
            };
            units.${name} = {
              after = [ "network.target" ];
              wantedBy = [ "multi-user.target" ];
              environment = {
                PORT = cfg.port;
                STATE = "/var/lib/${name}";
              };
              path = lib.mkBefore "/opt/${name}/bin";
              script = "exec ${name}";
              service = {
                User = name;
                Restart = "always";
                ReadWritePaths = [ "/run/${name}" ];
              };
            };
            firewall.ports = [ cfg.port ];
            needsNetwork = every 5;
            inventory.services.${name} = {
              inherit (cfg) port;
              setBy = options.services.${name}.port.files;
            };
            assertions = [
              {
                assertion = cfg.port >= 1024;
                message = "${name} may not use a low port.";
              }
            ];
          }
          (mkIf (every 2) {
            users.${name} = {
              system = true;
              groups = [ name ];
            };
          })
          (mkIf (every 7) { sysctl."net.core.somaxconn" = lib.mkOverride (900 - index) (128 * index); })
          (mkIf (every 3) {
            web.sites.${name}.locations."/" = {
              serve.proxy.port = cfg.port;
              headers.Vary = "Accept";
            };
          })
        ]
      );
    };
in
{
  inherit
    name
    index
    knobs
    module
    ;
}
