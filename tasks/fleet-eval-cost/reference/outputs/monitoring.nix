# Each region scrapes its own hosts. An alert is muted while something that it depends on is down.
{
  lib,
  util,
  fleet,
}:
let
  regions = lib.unique (map (host: host.region) fleet.hosts);
  inherit (fleet) needNames;

  job =
    region: service:
    let
      hosts = lib.filter (host: host.region == region && host.settings.monitoring.enable or true) (
        fleet.instancesOf service
      );
    in
    lib.optional (service.metrics && hosts != [ ]) {
      job_name = service.label;
      static_configs = lib.mapAttrsToList (site: members: {
        labels = { inherit site; };
        targets = map (host: "${host.fqdn}:${toString service.port}") members;
      }) (lib.groupBy (host: host.site) hosts);
    };
in
{
  scrape = lib.genAttrs regions (
    region: util.formats.yaml { scrape_configs = lib.concatMap (job region) fleet.services; }
  );

  mutedBy = lib.listToAttrs (
    map (
      service: lib.nameValuePair service.name (util.graph.closure needNames (needNames service.name))
    ) fleet.services
  );
}
