{ fleet, host, ... }:
let
  stored = builtins.filter (tenant: tenant.database == host.name) fleet.tenants;
  position = size: (fleet.numbers size (fleet.withRole [ "db" ])).${host.name};
in
{
  postgres.variables = [ "LANG" ];
  postgres.reloaded.role = fleet.names (stored ++ fleet.members [ "data" ]);
  postgres.settings = {
    server_id = position 63 + 1;
    max_connections = fleet.step 280 2 (
      20 + fleet.sum (map ({ limits, ... }: limits.connections * limits.replicas) stored)
    );
    shared_buffers = fleet.step 5550 1.94 (host.memory * 0.18);
    hba = fleet.subnets [
      "app"
      "worker"
    ];
  };

  backup = {
    tools = [
      "zstd"
      "curl"
    ];
    variables = [ "TZ" ];
    settings = {
      hour = position 8;
      keep_days =
        fleet.step 120 2 (30 + fleet.largest (map (tenant: tenant.limits.retention) stored)) - 30;
      dump = "*";
    };
  };
}
