{ fleet, host, ... }:
let
  stored = builtins.filter (tenant: tenant.database == host.name) fleet.tenants;
  position = fleet.indexOf host (fleet.bySeniority (fleet.withRole [ "db" ]));
in
{
  postgres.variables = [ "LANG" ];
  postgres.settings = {
    server_id = position + 1;
    max_connections = fleet.roundUp 20 195 (
      20 + fleet.sum (map ({ limits, ... }: limits.connections * limits.replicas) stored)
    );
    shared_buffers = fleet.roundUp 1000 185 (host.memory * 18 / 100 + 1);
    role = fleet.names (stored ++ fleet.members [ "data" ]);
    hba = fleet.networks [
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
      hour = position;
      keep_days = fleet.roundUp 15 200 (fleet.largest (map (tenant: tenant.limits.retention) stored));
      dump = "*";
    };
  };
}
