{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) domain sites;
  inherit (util.text) label table;

  ttl = host: toString (host.settings.dns.ttl or 3600);
  byAddress = util.ipv4.sortHosts;

  forward =
    site:
    table (
      map (host: [
        "${host.fqdn}."
        (ttl host)
        "A"
        host.address
      ]) (byAddress (fleet.select "site=${site}"))
    );

  reverse =
    site:
    let
      network = util.ipv4.parseCidr site.network;
    in
    table (
      map (host: [
        (util.ipv4.reverseName host.address)
        (ttl host)
        "PTR"
        "${host.fqdn}."
      ]) (byAddress (lib.filter (host: util.ipv4.within network host.range) fleet.hosts))
    );

  serviceRecords =
    service:
    map (host: [
      service.label
      "60"
      "A"
      host.address
    ]) (fleet.instancesOf service)
    ++ map (alias: [
      (label alias)
      "300"
      "CNAME"
      service.label
    ]) service.aliases;
in
{
  "svc.${domain}" = table (lib.concatMap serviceRecords fleet.services);
}
// lib.mapAttrs' (name: _: lib.nameValuePair "${name}.${domain}" (forward name)) sites
// lib.mapAttrs' (name: site: lib.nameValuePair "${name}.reverse" (reverse site)) sites
