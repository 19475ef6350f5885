{
  inventory,
  fleet,
  host,
  ...
}:
let
  brokers = fleet.withRole [ "queue" ];
  topics = builtins.attrValues inventory.topics;
  idOf = broker: 1 + fleet.indexOf broker brokers;
in
{
  kafka = {
    partOf = [ "wireguard" ];
    settings = {
      id = idOf host;
      inherit (host) rack;
      voter = map (broker: [
        (idOf broker)
        broker.ip
      ]) brokers;
      retention_hours = fleet.largest (map (topic: topic.hours) topics);
      heap = 512 + 64 * fleet.sum (map (topic: topic.partitions) topics);
    };
  };
}
