{
  lib,
  inventory,
  fleet,
  placement,
  ...
}:
{
  haproxy = {
    tools = [ "openssl" ];

    settings = {
      backend = map (
        {
          tenant,
          host,
          port,
        }:
        [
          tenant.name
          (fleet.dnsName host)
          port
        ]
      ) placement.replicas;
      site =
        builtins.concatMap (
          tenant:
          map (domain: [
            domain
            tenant.name
          ]) (lib.remove "${tenant.name}.shops.example" tenant.domains)
        ) fleet.everyTenant
        ++ [ "*" ];
      maxconn = fleet.roundUp 1000 149 (500 * builtins.length placement.replicas);
    };
  };

  waf.settings = {
    limit =
      map (tenant: [
        tenant.name
        tenant.limits.rate
      ]) (builtins.filter (tenant: tenant.plan != "free") fleet.everyTenant)
      ++ [ "default ${toString inventory.plans.free.rate}" ];

  };

  postfix.variables = [ "SSL_CERT_FILE" ];
  postfix.settings = {
    sign = [
      "*.shops.example"
    ]
    ++ builtins.filter (domain: !lib.hasSuffix ".shops.example" domain) (
      map (tenant: builtins.head tenant.domains) (builtins.attrValues inventory.tenants)
    );
    alias = map (user: [
      "root"
      user.email
    ]) (fleet.members [ "ops" ]);
    trust = fleet.networks [
      "app"
      "worker"
      "monitor"
    ];
  };
}
