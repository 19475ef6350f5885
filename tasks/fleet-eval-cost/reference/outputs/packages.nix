# The newest version of each package that meets all the requests for it.
{
  lib,
  util,
  fleet,
}:
host:
let
  inherit (util.versions) nameOf newest;

  requests = lib.groupBy nameOf (lib.concatMap (service: service.packages) (fleet.servicesOn host));

  pin =
    name:
    let
      version = newest (fleet.inventory.catalogue.${name} or [ ]) requests.${name};
    in
    "${name} ${lib.defaultTo "unavailable" version}";
in
util.text.lines (map pin (lib.attrNames requests))
