{ inventory, fleet, ... }:
{
  dns.settings = {
    origin = inventory.domain;
    serial = inventory.day;
    record = map (host: [
      host.name
      host.ip
    ]) fleet.allHosts;
  };
}
