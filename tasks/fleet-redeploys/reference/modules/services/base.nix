{
  lib,
  fleet,
  host,
  roleUnits,
  ...
}:
let
  accept =
    { port, clients }:
    map (address: [
      port
      address
    ]) (fleet.networks clients);
  calls = client: server: builtins.elem client.role (fleet.listeners.${server.role}.clients or [ ]);
  listening = [
    {
      port = "9100";
      clients = [ "monitor" ];
    }
  ]
  ++ lib.optional (fleet.listeners ? ${host.role}) fleet.listeners.${host.role};
in
{
  sshd.tools = [ "openssl" ];
  sshd.settings = {
    allow = fleet.names (
      fleet.members [
        "ops"
        host.team
      ]
    );
    key =
      builtins.concatMap
        (
          user:
          map (key: [
            user.name
            key
          ]) user.keys
        )
        (
          fleet.members [
            "ops"
            host.team
          ]
        );
  };

  firewall.tools = [ "iproute" ];
  firewall.settings = {
    accept = builtins.concatMap accept listening;
    deny = lib.optionals (host.role == "edge") (builtins.sort builtins.lessThan fleet.blocked);
  };

  chrony.settings.server = map fleet.dnsName (
    fleet.oldest 2 (
      fleet.without host (
        fleet.serving [
          "core"
          "monitor"
        ]
      )
    )
  );

  wireguard.tools = [ "iproute" ];
  wireguard.settings.peer =
    map
      (other: [
        other.ip
        other.wireguardKey
      ])
      (
        builtins.filter (
          other: other.site != host.site && (calls other host || calls host other)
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
    relay = map fleet.dnsName (fleet.oldest 1 (fleet.serving [ "monitor" ]));
  };
}
