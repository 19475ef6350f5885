{
  lib,
  inventory,
  fleet,
  placement,
  host,
  ...
}:
let
  tenants = placement.tenantsOn host;

  app =
    tenant:
    lib.nameValuePair "app@${tenant.name}" {
      partOf = [ "pgbouncer" ];
      variables = [
        "TZ"
        "HTTPS_PROXY"
      ];
      settings = {
        port = placement.portOf host tenant;
        inherit (tenant) secret;
        inherit (tenant.limits) workers;
        uid = 3000 + placement.uids.${tenant.name};
        sender = lib.optional (builtins.elem "mail" tenant.limits.features) (builtins.head tenant.domains);
      }
      // lib.genAttrs [ "cache" "queue" "search" ] fleet.seeds;
      watched.flag = lib.mapAttrsToList (name: value: [
        name
        value
      ]) inventory.flags;
    };
in
lib.listToAttrs (map app tenants)
// {
  vault.variables = [ "SSL_CERT_FILE" ];
  vault.reloaded.secret = map (tenant: [
    tenant.name
    tenant.secret
  ]) tenants;

  pgbouncer = {
    reloaded.route = map (tenant: [
      tenant.name
      fleet.hosts.${tenant.database}.ip
    ]) tenants;
    settings.pool =
      fleet.step 180 3 (30 + fleet.sum (map (tenant: tenant.limits.connections) tenants)) - 30;
  };
}
