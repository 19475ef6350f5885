# The module argument `plat`.
{ lib, site }:
rec {
  production = site.tier == "production";
  byTier = choices: choices.${site.tier} or choices.default;
  host = service: "${service}.${site.domain}";
  regionalHost = service: "${service}.${site.region}.${site.domain}";
  url =
    {
      service,
      port,
      scheme ? "https",
    }:
    "${scheme}://${regionalHost service}:${toString port}";
  port = offset: site.portBase + offset;
  portRange =
    first: count:
    if count > 256 then throw "a range has at most 256 ports" else lib.range first (first + count - 1);
  minutes = count: count * 60000;
  gigabytes = count: count * 1073741824;
  shards = prefix: count: lib.genList (index: "${prefix}-${toString index}") count;
  secretPath = name: "/run/secrets/${baseNameOf name}";
}
