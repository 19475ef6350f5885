{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet) inventory;
  contains = util.lists.memo (
    inventory.reserved ++ lib.catAttrs "network" (lib.attrValues inventory.sites)
  ) (network: util.ipv4.within (util.ipv4.parseCidr network));

  repeated =
    what: values: map (value: "${what} ${toString value} is used twice") (util.lists.duplicates values);

  ofHost =
    host:
    map (message: "${host.name}: ${message}") (
      lib.optional (
        !contains inventory.sites.${host.site}.network host.range
      ) "is outside its site's network"
      ++ map (network: "is in the reserved network ${network}") (
        lib.filter (network: contains network host.range) inventory.reserved
      )
      ++ repeated "port" (map (service: service.port) (fleet.servicesOn host))
      ++ lib.optional (!lib.any (user: user.admin) host.users) "has no administrator"
    );

  ofService =
    service: lib.optional (fleet.instancesOf service == [ ]) "${service.name}: runs nowhere";
in
fleet.schemaErrors
++ repeated "the address" (map (host: host.address) fleet.hosts)
++ repeated "the name" (map (host: host.fqdn) fleet.hosts)
++ repeated "the uid" (map (user: user.uid) inventory.users)
++ repeated "the key" (lib.concatMap (user: user.keys) inventory.users)
++ repeated "the DNS label" (
  map util.text.label (lib.concatMap (service: [ service.name ] ++ service.aliases) fleet.services)
)
++ lib.concatMap ofHost fleet.hosts
++ lib.concatMap ofService fleet.services
