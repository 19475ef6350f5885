{
  lib,
  inventory,
  fleet,
}:
let
  on = host: builtins.filter (entry: entry.host.name == host.name);

  # Each item takes the host that it ranks highest, among those that have room.
  spread =
    role: percent: allowed: items:
    let
      hosts = fleet.serving [ role ];
      weight = entries: fleet.sum (map (entry: entry.weight or 1) entries);
      most = (weight items * percent - 1) / (100 * builtins.length hosts) + 1;
    in
    builtins.foldl' (
      placed: item:
      let
        rank = host: fleet.hash (item.name + host.name);
        fits = host: weight (on host placed ++ [ item ]) <= most && allowed placed item host;
      in
      placed
      ++ [ (item // { host = lib.findFirst fits null (builtins.sort (a: b: rank a < rank b) hosts); }) ]
    ) [ ] items;
  anywhere =
    _: _: _:
    true;
  apart =
    placed: item: host:
    let
      taken = map (entry: entry.host) (builtins.filter (entry: entry.name == item.name) placed);
    in
    !builtins.elem host.name (fleet.names taken)
    && (builtins.length taken != 1 || (builtins.head taken).site != host.site);
  placed = spread "app" 139 apart (
    builtins.concatMap (
      tenant:
      builtins.genList (_: {
        inherit tenant;
        inherit (tenant) name since;
      }) tenant.limits.replicas
    ) (fleet.bySeniority fleet.tenants)
  );
  itemsOn = entries: host: on host entries;
in
rec {
  replicas = map (entry: {
    inherit (entry) tenant host;
    port = 20000 + (fleet.numbers 100 (on entry.host placed)).${entry.name};
  }) placed;
  replicasOn = host: on host replicas;
  slotsOn =
    host:
    fleet.names (
      on host (spread "cache" 159 anywhere (builtins.genList (slot: { name = toString slot; }) 32))
    );
  targetsOn = itemsOn (spread "monitor" 129 anywhere fleet.allHosts);
  jobsOn = itemsOn (spread "worker" 139 anywhere (fleet.bySeniority fleet.jobs));
}
