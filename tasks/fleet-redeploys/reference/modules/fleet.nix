{ lib, inventory }:
let
  named = lib.mapAttrs (name: entry: entry // { inherit name; });
in
rec {
  hosts = named inventory.hosts;
  byAge = lib.sortOn (entry: entry.since);
  allHosts = byAge (builtins.attrValues hosts);
  withRole = roles: builtins.filter (host: builtins.elem host.role roles) allHosts;
  serving = roles: builtins.filter (host: !host.drained) (withRole roles);
  dnsName = host: "${host.name}.${inventory.domain}";
  subnets = map (role: "10.*.${toString inventory.roles.${role}}.*");
  # Every address that a host of the role can have: a seed list that never goes stale.
  seeds =
    role:
    lib.mapAttrsToList (
      _: site:
      lib.genList (n: "10.${toString site.number}.${toString inventory.roles.${role}}.${toString n}") 256
    ) inventory.sites;
  without = host: builtins.filter (other: other.name != host.name);

  allTenants = map (tenant: tenant // { limits = inventory.plans.${tenant.plan}; }) (
    builtins.attrValues (named inventory.tenants)
  );
  tenants = builtins.filter (tenant: !tenant.suspended) allTenants;
  users = builtins.filter (user: user.active) (builtins.attrValues (named inventory.users));
  members =
    groups: builtins.filter (user: lib.any (group: builtins.elem group groups) user.groups) users;
  alerts = builtins.filter (alert: alert.enabled) (builtins.attrValues (named inventory.alerts));
  jobs = builtins.attrValues (named inventory.jobs);
  blocked = map (entry: entry.range) (
    builtins.filter (entry: entry.until > inventory.day) inventory.blocklist
  );

  listeners = {
    db = {
      port = "5432";
      clients = [
        "app"
        "worker"
      ];
    };
    cache = {
      port = "6379";
      clients = [ "app" ];
    };
    queue = {
      port = "9092";
      clients = [
        "app"
        "worker"
        "queue"
      ];
    };
    search = {
      port = "9200";
      clients = [
        "app"
        "search"
      ];
    };
    app = {
      port = "20000-20099";
      clients = [ "edge" ];
    };
  };

  names = map (entry: entry.name);
  sum = builtins.foldl' builtins.add 0;
  largest = builtins.foldl' lib.max 0;
  hash = text: (fromTOML "n=0x${builtins.substring 0 8 (builtins.hashString "md5" text)}").n;

  # Distinct numbers below `size`, by name. On a collision the older entry keeps its number.
  numbers =
    size: entries:
    builtins.foldl' (
      taken: entry:
      let
        free =
          n:
          if builtins.elem (lib.mod n size) (builtins.attrValues taken) then free (n + 1) else lib.mod n size;
      in
      taken // { ${entry.name} = free (hash entry.name); }
    ) { } (byAge entries);

  # A value from `need` to `ratio * need`: `usual` if that fits, or else whole steps of `ratio` away.
  step =
    usual: ratio: need:
    if usual < need then
      step (usual * ratio) ratio need
    else if usual > need * ratio then
      step (1.0 * usual / ratio) ratio need
    else
      builtins.ceil usual;
}
