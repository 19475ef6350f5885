{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) domain sites;
  inherit (util.text) label table;

  ttl = host: toString (util.settings.lookUp "dns.ttl" 3600 host.settings);
  byAddress = util.ipv4.sortBy (host: host.address);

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
    table (
      map
        (host: [
          (util.ipv4.reverseName host.address)
          (ttl host)
          "PTR"
          "${host.fqdn}."
        ])
        (
          byAddress (
            let
              inSite = util.ipv4.contains site.network;
            in
            lib.filter (host: inSite host.address) fleet.hosts
          )
        )
    );

  serviceRecords =
    service:
    map (host: [
      (label service.name)
      "60"
      "A"
      host.address
    ]) (fleet.instancesOf service)
    ++ map (alias: [
      (label alias)
      "300"
      "CNAME"
      (label service.name)
    ]) service.aliases;
in
{
  "svc.${domain}" = table (lib.concatMap serviceRecords fleet.services);
}
// lib.mapAttrs' (name: _: lib.nameValuePair "${name}.${domain}" (forward name)) sites
// lib.mapAttrs' (name: site: lib.nameValuePair "${name}.reverse" (reverse site)) sites
