{ fleet, host, ... }:
let
  stored = builtins.filter (tenant: tenant.database == host.name) fleet.tenants;
  position = fleet.indexOf host (fleet.withRole [ "db" ]);
in
{
  postgres.settings = {
    server_id = position + 1;
    max_connections =
      25 + fleet.sum (map ({ limits, ... }: limits.connections * limits.replicas) stored);
    shared_buffers = host.memory / 4;
    role = fleet.names (stored ++ fleet.members [ "data" ]);
    hba = fleet.addresses (
      fleet.withRole [
        "app"
        "worker"
      ]
    );
  };

  backup = {
    partOf = [ "postgres" ];
    settings = {
      hour = position;
      keep_days = fleet.largest (map (tenant: tenant.limits.retention) stored);
      dump = fleet.names stored;
    };
  };
}
