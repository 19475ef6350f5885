{ lib, ... }:
{
  options = {
    files = lib.mkOption {
      type = lib.types.attrsOf lib.types.str;
      default = { };
    };
    firewall.ports = lib.mkOption {
      type = lib.types.listOf lib.types.port;
      default = [ ];
      apply = ports: lib.sort lib.lessThan (lib.unique ports);
    };
  };
}
