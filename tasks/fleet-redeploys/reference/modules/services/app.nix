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
  cluster = role: map fleet.dnsName (fleet.oldest 1 (fleet.serving [ role ]));

  app =
    { tenant, port, ... }:
    let
      having = feature: lib.optionals (builtins.elem feature tenant.limits.features);
    in
    lib.nameValuePair "app@${tenant.name}" {
      variables = [
        "TZ"
        "HTTPS_PROXY"
      ];
      partOf = [
        "pgbouncer"
      ];
      settings = {
        inherit port;
        inherit (tenant) secret;
        inherit (tenant.limits) workers;
        uid = 3000 + fleet.uids.${tenant.name};
        flag = lib.mapAttrsToList (name: value: [
          name
          value
        ]) inventory.flags;
        cache = having "sessions" (cluster "cache");
        queue = having "events" (cluster "queue");
        search = having "catalogue" (cluster "search");
        sender = having "mail" (builtins.head tenant.domains);
      };
    };
in
lib.listToAttrs (map app replicas)
// {
  vault.variables = [ "SSL_CERT_FILE" ];
  vault.settings.secret = map (tenant: [
    tenant.name
    tenant.secret
  ]) tenants;

  pgbouncer.settings = {
    route = map (tenant: [
      tenant.name
      fleet.hosts.${tenant.database}.ip
    ]) tenants;
    pool = fleet.roundUp 60 300 (fleet.sum (map (tenant: tenant.limits.connections) tenants));
  };
}
