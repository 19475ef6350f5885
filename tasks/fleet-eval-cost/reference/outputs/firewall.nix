# A service is open to the networks that it lists, and to its clients in the same region.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util) ipv4;
  parse = util.lists.memo (lib.concatMap (service: service.allow) fleet.services) ipv4.parseCidr;
  regions = lib.catAttrs "region" (lib.attrValues fleet.inventory.sites);

  rule = fleet.perService (
    service:
    util.lists.memo regions (
      region:
      let
        clients = lib.filter (client: client.region == region) (
          lib.concatMap fleet.instancesOf (fleet.clientsOf service)
        );
        # nftables refuses a set whose members overlap.
        isCovered =
          source:
          lib.any (network: network != source && ipv4.within (parse network) (parse source)) service.allow;
        sources = lib.filter (source: !isCovered source) (
          lib.unique (service.allow ++ map (client: client.address) clients)
        );
      in
      lib.optional (sources != [ ])
        "ip saddr { ${lib.concatStringsSep ", " sources} } tcp dport ${toString service.port} accept comment ${builtins.toJSON service.name}"
    )
  );
in
host:
let

  block = title: body: "${title} {\n${util.text.indent body}\n}";

  rules = [
    "type filter hook input priority 0; policy ${host.settings.firewall.policy or "drop"};"
    "ct state established,related accept"
  ]
  ++ map (port: "tcp dport ${toString port} accept") (host.settings.firewall.open or [ ])
  ++ lib.concatMap (service: rule service host.region) (fleet.servicesOn host);
in
block "table inet filter" (block "chain input" (lib.concatStringsSep "\n" rules)) + "\n"
