{
  lib,
  fleet,
  host,
  ...
}:
let
  accept =
    { port, clients }:
    map (address: [
      port
      address
    ]) (fleet.subnets clients);
  listening = [
    {
      port = "9100";
      clients = [ "monitor" ];
    }
  ]
  ++ lib.optional (fleet.listeners ? ${host.role}) fleet.listeners.${host.role};
  users = fleet.members [
    "ops"
    host.team
  ];
  calls = client: server: builtins.elem client.role (fleet.listeners.${server.role}.clients or [ ]);
  # The oldest hosts that serve. Monitors come first: there are few, so they seldom drain.
  oldest = count: hosts: map fleet.dnsName (lib.take count hosts);
  monitors = fleet.serving [ "monitor" ];
in
{
  sshd.tools = [ "openssl" ];
  sshd.reloaded = {
    allow = fleet.names users;
    key = builtins.concatMap (
      user:
      map (key: [
        user.name
        key
      ]) user.keys
    ) users;
  };

  firewall = {
    tools = [ "iproute" ];
    settings.accept = builtins.concatMap accept listening;
    reloaded.deny = lib.optionals (host.role == "edge") fleet.blocked;
  };

  chrony.settings.server = oldest 2 (fleet.without host (monitors ++ fleet.serving [ "core" ]));

  wireguard.tools = [ "iproute" ];
  wireguard.settings.peer =
    map
      (other: [
        other.ip
        other.wireguardKey
      ])
      (
        builtins.filter (
          other: other.site != host.site && (calls host other || calls other host)
        ) fleet.allHosts
      );

  logship.tools = [ "zstd" ];
  logship.variables = [ "TZ" ];
  logship.settings = {
    follow = "*";
    label = lib.mapAttrsToList (key: value: [
      key
      value
    ]) { inherit (host) site team; };
    relay = oldest 1 monitors;
  };
}
