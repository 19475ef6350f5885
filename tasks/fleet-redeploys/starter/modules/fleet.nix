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

  tenants = map (tenant: tenant // { limits = inventory.plans.${tenant.plan}; }) (
    builtins.filter (tenant: !tenant.suspended) (builtins.attrValues (named inventory.tenants))
  );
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
  indexOf =
    entry: list:
    (lib.listToAttrs (lib.imap0 (index: other: lib.nameValuePair other.name index) list)).${entry.name};
}
