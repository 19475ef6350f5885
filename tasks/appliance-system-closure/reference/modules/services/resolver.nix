{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.resolver;

  listed = lib.genAttrs cfg.blocked (_: true) // lib.genAttrs cfg.allowed (_: false);
  parent = name: toString (builtins.match "[^.]*[.](.*)" name);
  blocks = name: name != "" && listed.${name} or (blocks (parent name));
  telling = lib.partition blocks (
    lib.filter (name: blocks name != blocks (parent name)) (lib.attrNames listed)
  );

  settings = files.lines "resolver.conf" (
    [
      files.banner
      "dnssec ${lib.boolToString cfg.dnssec}"
    ]
    ++ [
      ([ "block" ] ++ telling.right)
      ([ "allow" ] ++ telling.wrong)
    ]
  );
in
{
  options.services.resolver = {
    enable = lib.mkEnableOption "the filtering resolver";
    dnssec = lib.mkOption {
      type = lib.types.bool;
      default = false;
      description = "Whether answers are validated.";
    };
    blocked = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "Domains that get no answer.";
    };
    allowed = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "Domains that get one even so.";
    };
  };

  config = lib.mkIf cfg.enable {
    users.resolver = { };
    etc."resolv.conf" = files.lines "resolv.conf" [ "nameserver 127.0.0.1" ];

    systemd.services.resolver = {
      description = "Name resolver";
      user = "resolver";

      command = [
        pkgs.resolver
        settings
      ];
    };
  };
}
