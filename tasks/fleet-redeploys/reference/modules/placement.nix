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

  ranked = key: lib.sortOn (host: fleet.hash (key + host.name));
  appHosts = fleet.serving [ "app" ];
  workers = fleet.serving [ "worker" ];
  caches = fleet.serving [ "cache" ];
  most =
    slack: total: hosts:
    builtins.ceil (1.0 * total / builtins.length hosts * slack);

  # Tenants that need two sites choose first.
  wanted = builtins.concatMap (tenant: builtins.genList (_: tenant) tenant.limits.replicas) (
    lib.sortOn (tenant: if tenant.limits.replicas > 1 then 0 else 1) (fleet.byAge fleet.tenants)
  );

  addReplica =
    placed: tenant:
    let
      taken = map (entry: entry.host) (builtins.filter (entry: entry.tenant.name == tenant.name) placed);
      allowed =
        host:
        !builtins.elem host.name (fleet.names taken)
        && (builtins.length taken != 1 || (builtins.head taken).site != host.site);
      host = lightest (
        host: lib.max (builtins.length (on host placed) + 1) (most 1.4 (builtins.length wanted) appHosts)
      ) (builtins.filter allowed (ranked tenant.name appHosts));
    in
    placed
    ++ [
      {
        inherit tenant host;
      }
    ];

  jobLimit = most 1.4 (fleet.sum (map (job: job.weight) fleet.jobs)) workers;
  weightOn = placed: host: fleet.sum (map (entry: entry.item.weight) (on host placed));

  # A job takes its first choice, or the newest worker that has room, or else the lightest.
  addJob =
    limit: placed: item:
    let
      load = host: lib.max limit (weightOn placed host + item.weight);
      # Workers added later than both the job and this scheme only take what overflows.
      choices = lib.sortOn (host: lib.max host.since (lib.max item.since 401)) (ranked item.name workers);
    in
    placed
    ++ [
      {
        inherit item;
        host = lightest load (lib.take 1 choices ++ lib.reverseList workers);
      }
    ];
  steadyJobs = builtins.foldl' (addJob jobLimit) [ ] (fleet.byAge fleet.jobs);

  # Slots move in whole blocks, between the oldest caches. The others are spares.
  blocks = lib.max 3 (builtins.ceil (32.0 / most 1.6 32 caches));
  owners = lib.take blocks (fleet.withRole [ "cache" ]);
  # Blocks alternate between sites, so that a change in one site leaves the other alone.
  distance = host: block: lib.mod (block + 1 + inventory.sites.${host.site}.number) 2;
  freeBlocks = placed: lib.subtractLists (map (entry: entry.item) placed) (lib.range 0 (blocks - 1));
  claim =
    placed: host:
    placed
    ++ [
      {
        inherit host;
        item = lightest (
          block: distance host block * 4294967296 + fleet.hash (host.name + toString block)
        ) (freeBlocks placed);
      }
    ];
  addBlock =
    placed: item:
    placed
    ++ [
      {
        inherit item;
        host = lightest (host: builtins.length (on host placed) * 2 + distance host item) caches;
      }
    ];
  atHome = builtins.filter (entry: !entry.host.drained) (builtins.foldl' claim [ ] owners);
  placedBlocks = builtins.foldl' addBlock atHome (freeBlocks atHome);

  itemsOn = entries: host: map (entry: entry.item) (on host entries);
in
rec {
  replicas = builtins.foldl' addReplica [ ] wanted;
  tenantsOn =
    host: lib.sortOn (tenant: tenant.name) (map (replica: replica.tenant) (on host replicas));
  portOf = host: tenant: 20000 + (fleet.numbers 100 (tenantsOn host)).${tenant.name};
  uids = fleet.numbers 200 fleet.allTenants;
  slotsOn =
    host:
    builtins.filter (slot: builtins.elem (lib.mod slot blocks) (itemsOn placedBlocks host)) (
      lib.range 0 31
    );
  targetsOn = itemsOn (deal (fleet.serving [ "monitor" ]) fleet.allHosts);
  jobsOn = itemsOn (
    if lib.all (host: weightOn steadyJobs host <= jobLimit) workers then
      steadyJobs
    else
      builtins.foldl' (addJob 0) [ ] (builtins.sort (a: b: a.weight > b.weight) fleet.jobs)
  );
}
