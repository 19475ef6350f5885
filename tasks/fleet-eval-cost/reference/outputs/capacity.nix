{
  lib,
  util,
  fleet,
}:
let
  inherit (util) ipv4;

  count =
    paths:
    if lib.elem [ ] paths then
      lib.length paths
    else
      lib.mapAttrs (_: group: count (map lib.tail group)) (lib.groupBy lib.head paths);

  taken = map ipv4.parseCidr (
    fleet.inventory.reserved ++ lib.catAttrs "address" fleet.inventory.hosts
  );

  pathsOf =
    host:
    map (role: [
      "roles"
      role
      host.site
    ]) host.roles
    ++ map (service: [
      "services"
      service.name
      host.site
    ]) (fleet.servicesOn host);

  # The first of a site's networks of 256 addresses in which nothing is used or reserved.
  spareNetwork =
    site:
    let
      inherit (ipv4.parseCidr site.network) first last;
      networks = lib.genList (index: "${ipv4.fromNumber (first + 256 * index)}/24") (
        (last - first + 1) / 256
      );
      isFree =
        network:
        let
          range = ipv4.parseCidr network;
        in
        !lib.any (other: other.first <= range.last && range.first <= other.last) taken;
    in
    lib.findFirst isFree null networks;
in
{
  instances = count (lib.concatMap pathsOf fleet.hosts);
  spareNetworks = lib.mapAttrs (_: spareNetwork) fleet.inventory.sites;
}
