{
  lib,
  inventory,
  fleet,
  host,
  ...
}:
let
  brokers = fleet.withRole [ "queue" ];
  topics = builtins.attrValues inventory.topics;
  idOf = broker: 1 + (fleet.numbers 31 brokers).${broker.name};
in
{
  kafka = {
    tools = [ "jre" ];
    settings = {
      id = idOf host;
      inherit (host) rack;
      voter = map (broker: [
        (idOf broker)
        (fleet.dnsName broker)
      ]) (lib.take 3 brokers);
      retention_hours = fleet.step 144 2 (fleet.largest (map (topic: topic.hours) topics));
      heap = lib.min (host.memory * 6 / 10) (
        fleet.step 8192 2 (lib.max 4096 (64 * fleet.sum (map (topic: topic.partitions) topics)))
      );
    };
  };
}
