{
  lib,
  inventory,
  fleet,
  host,
  ...
}:
let
  brokers = fleet.bySeniority (fleet.withRole [ "queue" ]);
  topics = builtins.attrValues inventory.topics;
  idOf = broker: 1 + fleet.indexOf broker brokers;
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
      retention_hours = fleet.roundUp 6 200 (fleet.largest (map (topic: topic.hours) topics));
      heap = host.memory / 2;
    };
  };
}
