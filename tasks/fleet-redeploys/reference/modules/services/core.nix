{ inventory, fleet, ... }:
{
  dns.settings.origin = inventory.domain;
  dns.reloaded = {
    record = map (host: [
      host.name
      host.ip
    ]) fleet.allHosts;
  };
}
