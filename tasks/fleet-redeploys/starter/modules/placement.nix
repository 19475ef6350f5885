{
  lib,
  inventory,
  fleet,
}:
let
  lightest =
    load:
    builtins.foldl' (best: host: if best == null || load host < load best then host else best) null;
  on = host: builtins.filter (entry: entry.host.name == host.name);

  # Deals the items out like cards.
  deal =
    hosts: items:
    lib.imap0 (index: item: {
      inherit item;
      host = builtins.elemAt hosts (lib.mod index (builtins.length hosts));
    }) items;

  addReplica =
    placed: tenant:
    let
      taken = map (entry: entry.host) (builtins.filter (entry: entry.tenant.name == tenant.name) placed);
      allowed =
        host:
        !builtins.elem host.name (fleet.names taken)
        && (builtins.length taken != 1 || (builtins.head taken).site != host.site);
      host = lightest (host: builtins.length (on host placed)) (
        builtins.filter allowed (fleet.serving [ "app" ])
      );
    in
    placed
    ++ [
      {
        inherit tenant host;
        port = 20000 + builtins.length (on host placed);
      }
    ];

  addJob =
    placed: item:
    let
      load = host: fleet.sum (map (entry: entry.item.weight) (on host placed));
    in
    placed
    ++ [
      {
        inherit item;
        host = lightest load (fleet.serving [ "worker" ]);
      }
    ];

  itemsOn = entries: host: map (entry: entry.item) (on host entries);
in
rec {
  replicas = builtins.foldl' addReplica [ ] (
    builtins.concatMap (tenant: builtins.genList (_: tenant) tenant.limits.replicas) fleet.tenants
  );
  replicasOn = host: on host replicas;
  slotsOn = itemsOn (deal (fleet.serving [ "cache" ]) (lib.range 0 31));
  targetsOn = itemsOn (deal (fleet.serving [ "monitor" ]) fleet.allHosts);
  jobsOn = itemsOn (
    builtins.foldl' addJob [ ] (builtins.sort (a: b: a.weight > b.weight) fleet.jobs)
  );
}
