{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.resolver;

  settings = files.lines "resolver.conf" (
    [
      files.banner
      "dnssec ${lib.boolToString cfg.dnssec}"
    ]
    ++ map (name: "block ${name}") cfg.blocked
    ++ map (name: "allow ${name}") cfg.allowed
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
      type = "dbus";
      requires = [ "bus.service" ];
      command = [
        pkgs.resolver
        settings
      ];
    };
  };
}
