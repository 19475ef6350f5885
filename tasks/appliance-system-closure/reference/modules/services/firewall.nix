{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.networking.firewall;

  rules = files.lines "firewall.rules" [
    ([ "accept" ] ++ cfg.allowed)
    ([ "drop" ] ++ lib.unique cfg.blocked)
  ];
in
{
  options.networking.firewall = {
    enable = lib.mkEnableOption "the firewall";
    blocked = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "Networks whose packets are dropped.";
    };
    allowed = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "Networks that pass even so.";
    };
  };

  config = lib.mkIf cfg.enable {
    systemd.services.firewall = {
      description = "Packet filter";
      type = "oneshot";

      preStart = [ "sysctl net.ipv4.ip_forward=1" ];
      command = [
        pkgs.nft
        rules
      ];
    };
  };
}
