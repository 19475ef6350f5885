{ inventory, fleet, ... }:
{
  dns.settings = {
    origin = inventory.domain;

    record = map (host: [
      host.name
      host.ip
    ]) fleet.allHosts;
  };
}
