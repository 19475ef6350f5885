# State is copied to storage hosts at other sites.
{
  lib,
  util,
  fleet,
}:
let
  storage = fleet.select "role=storage,tag!=draining";
in
host:
let
  setting = path: default: util.settings.lookUp "backup.${path}" default host.settings;
  vaults = lib.filter (vault: vault.site != host.site) storage;

  job =
    service:
    let
      key = "${host.name}/${service.name}";
      minute = lib.mod (util.placement.hash key) (24 * 60);
      twoDigits = lib.fixedWidthNumber 2;
    in
    {
      title = util.text.label service.name;
      entries = {
        path = service.state;
        at = "${twoDigits (minute / 60)}:${twoDigits (lib.mod minute 60)}";
        keepDays = setting "keepDays" 7;
        exclude = setting "exclude" [ ];
        target = map (vault: vault.fqdn) (util.placement.choose (setting "copies" 1) key vaults);
      };
    };
in
util.formats.ini (map job (lib.filter (service: service.state != null) (fleet.servicesOn host)))
