{
  lib,
  util,
  fleet,
}:
let
  inherit (util) ipv4;

  count =
    totals: path:
    lib.recursiveUpdate totals (lib.setAttrByPath path (1 + lib.attrByPath path 0 totals));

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
      taken = fleet.inventory.reserved ++ lib.catAttrs "address" fleet.inventory.hosts;
      isFree =
        network: !lib.any (other: ipv4.contains network other || ipv4.contains other network) taken;
    in
    lib.findFirst isFree null networks;
in
{
  instances = lib.foldl' count { } (lib.concatMap pathsOf fleet.hosts);
  spareNetworks = lib.mapAttrs (_: spareNetwork) fleet.inventory.sites;
}
