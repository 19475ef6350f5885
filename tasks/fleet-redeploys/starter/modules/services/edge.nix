{ fleet, placement, ... }:
{
  haproxy = {
    partOf = [ "waf" ];
    settings = {
      backend = map (
        {
          tenant,
          host,
          port,
        }:
        [
          tenant.name
          host.ip
          port
        ]
      ) placement.replicas;
      site = builtins.concatMap (
        tenant:
        map (domain: [
          domain
          tenant.name
        ]) tenant.domains
      ) fleet.tenants;
      maxconn = 600 * builtins.length placement.replicas;
    };
  };

  waf.settings = {
    limit = map (tenant: [
      tenant.name
      tenant.limits.rate
    ]) fleet.tenants;
    block = fleet.blocked;
  };

  postfix.settings = {
    sign = builtins.concatMap (tenant: tenant.domains) fleet.tenants;
    alias = map (user: [
      "root"
      user.email
    ]) (fleet.members [ "ops" ]);
    trust = fleet.addresses (
      fleet.withRole [
        "app"
        "worker"
        "monitor"
      ]
    );
  };
}
