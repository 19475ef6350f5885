{ lib, site, ... }:
import ../with-v4.nix {
  needs = [ "broker" ];
  run.flags.brokers = map (zone: "broker-${zone}:9092") site.zones;
  run.flags.group = lib.mkDefault site.name;
}
