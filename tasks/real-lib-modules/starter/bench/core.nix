# What every service builds on: files, units, users and the firewall.
{
  config,
  lib,
  site,
  ...
}:
let
  inherit (lib)
    mkDefault
    mkIf
    mkOption
    types
    ;
  option =
    type: default: description:
    mkOption { inherit type default description; };

  file =
    { name, config, ... }:
    {
      options = {
        enable = option types.bool true "Whether to write the file.";
        target = mkOption {
          type = types.nonEmptyStr;
          description = "Its path below /etc.";
        };
        text = option (types.nullOr types.lines) null "Its content.";
        mode = option (types.strMatching "0[0-7]{3}") "0644" "Its permissions.";
        owner = option (types.either types.ints.unsigned types.str) 0 "Its owner.";
      };
      config = {
        target = mkDefault name;
        mode = mkIf (config.owner != 0) (mkDefault "0600");
      };
    };

  # A setting that is a list in any definition is repeated in the unit.
  unitValue = lib.mkOptionType {
    name = "unit setting";
    merge =
      loc: defs:
      if builtins.any (def: builtins.isList def.value) defs then
        builtins.concatMap (def: lib.toList def.value) defs
      else
        lib.mergeEqualOption loc defs;
  };
  line =
    key: value: map (it: "${key}=${toString it}") (if builtins.isList value then value else [ value ]);
  section = settings: builtins.concatLists (builtins.attrValues (builtins.mapAttrs line settings));

  unit =
    { name, config, ... }:
    {
      options = {
        description = option types.singleLineStr name "What it does.";
        after = option (types.listOf (types.strMatching "[a-z0-9@.-]+")) [ ] "What starts first.";
        wantedBy = option (types.listOf types.str) [ ] "What starts it.";
        environment = option (types.attrsOf (
          types.nullOr (
            types.oneOf [
              types.str
              types.path
              types.int
            ]
          )
        )) { } "Its variables.";
        path = option types.envVar "/bin" "Where it finds programs.";
        script = option types.lines "" "What it runs.";
        service = option (types.attrsOf unitValue) { } "The [Service] section.";
        text = mkOption {
          type = types.str;
          readOnly = true;
          internal = true;
          description = "The unit file.";
        };
      };
      config = lib.mkMerge [
        {
          environment.PATH = config.path;
          service.Restart = mkDefault "no";
          text = builtins.concatStringsSep "\n" (
            section {
              Description = config.description;
              After = config.after;
              WantedBy = config.wantedBy;
            }
            ++ section config.environment
            ++ section config.service
          );
        }
        (mkIf (config.script != "") { service.ExecStart = "/bin/sh -c ${builtins.toJSON config.script}"; })
      ];
    };

  user =
    { name, config, ... }:
    {
      options = {
        name = mkOption {
          type = types.passwdEntry types.str;
          description = "The login name.";
        };
        uid = option (types.nullOr types.ints.u16) null "The user's number.";
        system = lib.mkEnableOption "a system account";
        home = option types.path "/var/empty" "The home folder.";
        groups = option (types.listOf types.str) [ ] "More groups.";
        shell = option (types.enum [
          "bash"
          "zsh"
          "nologin"
        ]) "nologin" "The login shell.";
        keys = option (types.coercedTo types.str lib.singleton (
          types.listOf types.singleLineStr
        )) [ ] "SSH keys.";
      };
      config = lib.mkMerge [
        { name = mkDefault name; }
        (mkIf (!config.system) {
          home = mkDefault "/home/${name}";
          shell = mkDefault "bash";
          groups = lib.mkAfter [ "users" ];
        })
      ];
    };
in
{
  imports = [
    (lib.mkRenamedOptionModule [ "networking" "hostName" ] [ "hostName" ])
    (lib.mkAliasOptionModule [ "accounts" ] [ "users" ])
    (lib.mkRemovedOptionModule [ "firewall" "legacy" ] "Use firewall.ports.")
    (lib.mkChangedOptionModule [ "firewall" "off" ] [ "firewall" "policy" ] (
      config: if config.firewall.off then "accept" else "drop"
    ))
  ];

  options = {
    hostName = option (types.strMatching "[a-z][a-z0-9-]*") "localhost" "The machine's name.";
    files = option (types.attrsOf (types.submodule file)) { } "Files in /etc.";
    units = option (types.attrsOf (types.submodule unit)) { } "Services that systemd runs.";
    users = option (types.attrsOf (types.submodule user)) { } "Accounts.";
    firewall = {
      policy = option (types.enum [
        "accept"
        "drop"
      ]) "drop" "What becomes of other packets.";
      ports = mkOption {
        type = types.listOf types.port;
        default = [ ];
        example = [
          22
          80
        ];
        apply = builtins.sort builtins.lessThan;
        description = "Open ports.";
      };
    };
    sysctl = option (types.lazyAttrsOf (
      types.nullOr (types.either types.number types.str)
    )) { } "Kernel settings.";
    needsNetwork = option types.boolByOr false "Whether any service needs the network.";
    inventory = option types.anything { } "Facts for other tools.";
    assertions = option (types.listOf types.unspecified) [ ] "What must hold.";
    warnings = option (types.listOf types.str) [ ] "What to tell the administrator.";
  };

  config = {
    _module.args.domain = "${site}.example";
    users.root = {
      uid = 0;
      home = "/root";
    };
    files = {
      hostname.text = config.hostName;
      "firewall.conf".text = "${config.firewall.policy} ${toString config.firewall.ports}";
      "sysctl.json".text = builtins.toJSON config.sysctl;
      "inventory.json".text = builtins.toJSON config.inventory;
      "network.conf" = mkIf config.needsNetwork { text = "dhcp"; };
    };
  };
}
