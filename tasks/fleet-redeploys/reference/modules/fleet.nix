{ lib, inventory }:
let
  named = lib.mapAttrs (name: entry: entry // { inherit name; });
in
rec {
  hosts = named inventory.hosts;
  allHosts = builtins.attrValues hosts;
  withRole = roles: builtins.filter (host: builtins.elem host.role roles) allHosts;
  serving = roles: builtins.filter (host: !host.drained) (withRole roles);
  addresses = map (host: host.ip);
  without = host: builtins.filter (other: other.name != host.name);

  everyTenant = map (tenant: tenant // { limits = inventory.plans.${tenant.plan}; }) (
    builtins.attrValues (named inventory.tenants)
  );
  tenants = builtins.filter (tenant: !tenant.suspended) everyTenant;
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

  dnsName = host: "${host.name}.${inventory.domain}";
  bySeniority = builtins.sort (a: b: a.since < b.since || a.since == b.since && a.name < b.name);
  oldest = count: hosts: lib.take count (bySeniority hosts);
  networks = map (role: "10.*.${toString inventory.roles.${role}}.*");
  hash = text: (fromTOML "n = 0x${builtins.substring 0 8 (builtins.hashString "md5" text)}").n;
  # The first of size, size * ratio, and so on that is enough.
  roundUp =
    size: percent: needed:
    if size >= needed then size else roundUp (size * percent / 100) percent needed;
  # A number below `size` for each entry, which others rarely push aside.
  numbers =
    size: entries:
    builtins.foldl' (
      taken:
      { name, ... }:
      let
        free =
          guess:
          if builtins.elem guess (builtins.attrValues taken) then free (lib.mod (guess + 1) size) else guess;
      in
      taken // { ${name} = free (lib.mod (hash name) size); }
    ) { } (bySeniority entries);
  uids = numbers 200 everyTenant;

  names = map (entry: entry.name);
  sum = builtins.foldl' builtins.add 0;
  largest = builtins.foldl' lib.max 0;
  indexOf =
    entry: list:
    (lib.listToAttrs (lib.imap0 (index: other: lib.nameValuePair other.name index) list)).${entry.name};
}
