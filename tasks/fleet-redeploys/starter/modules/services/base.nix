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
    ]) (fleet.addresses (fleet.withRole clients));
  listening = [
    {
      port = "9100";
      clients = [ "monitor" ];
    }
  ]
  ++ lib.optional (fleet.listeners ? ${host.role}) fleet.listeners.${host.role};
in
{
  sshd.settings = {
    allow = fleet.names (
      fleet.members [
        "ops"
        host.team
      ]
    );
    key = builtins.concatMap (
      user:
      map (key: [
        user.name
        key
        user.email
      ]) user.keys
    ) fleet.users;
  };

  firewall.settings = {
    accept = builtins.concatMap accept listening;
    deny = fleet.blocked;
  };

  chrony.settings.server = fleet.addresses (
    fleet.without host (
      fleet.serving [
        "core"
        "monitor"
      ]
    )
  );

  wireguard.settings.peer = map (other: [
    other.ip
    other.wireguardKey
  ]) (builtins.filter (other: other.site != host.site) fleet.allHosts);

  logship.settings = {
    follow = builtins.attrNames roleUnits;
    label = lib.mapAttrsToList (key: value: [
      key
      value
    ]) { inherit (host) site team rack; };
    relay = fleet.addresses (fleet.serving [ "monitor" ]);
  };
}
