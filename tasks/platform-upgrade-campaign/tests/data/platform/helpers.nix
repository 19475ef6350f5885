# The module argument `plat`.
{ lib, site }:
rec {
  production = site.tier == "production";
  byTier = live: other: if production then live else other;
  host = service: "${service}.${site.region}.${site.domain}";
  regionalHost = service: "${service}.${site.region}.${site.domain}";
  url = service: port: "http://${regionalHost service}:${toString port}";
  port = offset: site.portBase + offset;
  portRange = first: last: lib.range first last;
  minutes = count: count * 60;
  gigabytes = count: count * 1024;
  shards = prefix: count: lib.genList (index: "${prefix}-${toString (index + 1)}") count;
  secretPath = name: "/run/secrets/${name}";
}
