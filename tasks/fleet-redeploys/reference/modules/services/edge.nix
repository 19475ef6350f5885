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
    reloaded.backend = lib.sort builtins.lessThan (
      map (
        { tenant, host }:
        [
          tenant.name
          (fleet.dnsName host)
          (placement.portOf host tenant)
        ]
      ) placement.replicas
    );
    settings = {
      site =
        builtins.concatMap (
          tenant:
          map (domain: [
            domain
            tenant.name
          ]) (builtins.filter (domain: !lib.hasPrefix "${tenant.name}." domain) tenant.domains)
        ) fleet.allTenants
        ++ [ "*" ];
      maxconn = fleet.step 27000 1.5 (500 * builtins.length placement.replicas);
    };
  };

  waf.settings = {
    limit =
      map (tenant: [
        tenant.name
        tenant.limits.rate
      ]) (builtins.filter (tenant: tenant.plan != "free") fleet.allTenants)
      ++ [ "default ${toString inventory.plans.free.rate}" ];
  };

  postfix = {
    variables = [ "SSL_CERT_FILE" ];
    settings.sign = [
      "*.shops.example"
    ]
    ++ builtins.filter (domain: !lib.hasSuffix ".shops.example" domain) (
      map (tenant: builtins.head tenant.domains) (
        builtins.filter (tenant: builtins.elem "mail" tenant.limits.features) fleet.allTenants
      )
    );
    reloaded.alias = map (user: [
      "root"
      user.email
    ]) (fleet.members [ "ops" ]);
    settings.trust = fleet.subnets [
      "app"
      "worker"
      "monitor"
    ];
  };
}
