# What the agent on each host reads.
{ util, fleet, ... }:
host:
util.formats.yaml {
  identity = {
    inherit (host) fqdn region roles;
  };
  services = map (service: service.label) (fleet.servicesOn host);
  inherit (host) settings;
}
