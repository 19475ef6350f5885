{
  lib,
  inventory,
  fleet,
  placement,
  host,
  ...
}:
let
  replicas = placement.replicasOn host;
  tenants = map (replica: replica.tenant) replicas;
  cluster = role: fleet.addresses (fleet.serving [ role ]);

  app =
    { tenant, port, ... }:
    lib.nameValuePair "app@${tenant.name}" {
      partOf = [
        "pgbouncer"
        "vault"
      ];
      settings = {
        inherit port;
        inherit (tenant) secret contact;
        inherit (tenant.limits) workers;
        uid = 3000 + fleet.indexOf tenant fleet.tenants;
        flag = lib.mapAttrsToList (name: value: [
          name
          value
        ]) inventory.flags;
        cache = cluster "cache";
        queue = cluster "queue";
        search = cluster "search";
        sender = builtins.head tenant.domains;
      };
    };
in
lib.listToAttrs (map app replicas)
// {
  vault.settings.secret = map (tenant: [
    tenant.name
    tenant.secret
  ]) tenants;

  pgbouncer.settings = {
    route = map (tenant: [
      tenant.name
      fleet.hosts.${tenant.database}.ip
    ]) tenants;
    pool = 10 + fleet.sum (map (tenant: tenant.limits.connections) tenants);
  };
}
