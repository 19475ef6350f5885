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
  vaults = lib.filter (vault: vault.site != host.site) storage;

  job =
    service:
    let
      key = "${host.name}/${service.name}";
      minute = lib.mod (util.placement.hash key) (24 * 60);
    in
    {
      title = service.label;
      entries = {
        path = service.state;
        at = util.calendar.clock minute;
        keepDays = host.settings.backup.keepDays or 7;
        exclude = host.settings.backup.exclude or [ ];
        target = map (vault: vault.fqdn) (
          util.placement.choose host.settings.backup.copies or 1 key vaults
        );
      };
    };
in
util.formats.ini (map job (lib.filter (service: service.state != null) (fleet.servicesOn host)))
