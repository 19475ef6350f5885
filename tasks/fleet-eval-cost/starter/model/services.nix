{
  lib,
  util,
  inventory,
  fleet,
}:
rec {
  services = map (
    service:
    {
      needs = [ ];
      allow = [ ];
      aliases = [ ];
      packages = [ ];
      environment = { };
      metrics = false;
      state = null;
    }
    // service
    // {
      hosts = fleet.select service.on;
      runsOn = util.selector.matches service.on;
    }
  ) inventory.services;

  servicesOn = host: host.services;

  instancesOf = service: service.hosts;

  needsOf = service: lib.remove null (map (util.lists.named services) service.needs);

  clientsOf = service: lib.filter (other: lib.elem service.name other.needs) services;
}
