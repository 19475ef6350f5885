{
  lib,
  util,
  inventory,
  fleet,
}:
rec {
  services = lib.imap0 (
    index: service:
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
      inherit index;
      label = util.text.label service.name;
      hosts = fleet.select service.on;
      runsOn = util.selector.matches service.on;
    }
  ) inventory.services;

  servicesOn = host: host.services;

  instancesOf = service: service.hosts;

  # `f`, computed at most once for each service.
  perService =
    f:
    let
      known = map f services;
    in
    service: lib.elemAt known service.index;

  needsOf = perService (service: lib.remove null (map (util.lists.named services) service.needs));

  perName = util.lists.memo (lib.catAttrs "name" services);
  needNames = perName (name: map (need: need.name) (needsOf (util.lists.named services name)));

  clientsOf = service: lib.filter (other: lib.elem service.name other.needs) services;
}
