# An alert goes to the receivers of the deepest routes that match all its labels.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) alerts alertRoutes;

  accepts =
    alert: route:
    lib.all (name: alert.labels.${name} or null == route.match.${name}) (lib.attrNames route.match);

  receivers =
    alert: route:
    let
      below = lib.concatMap (receivers alert) route.routes or [ ];
    in
    if !accepts alert route then
      [ ]
    else if below != [ ] then
      below
    else
      [ route.receiver ];

  titles = lib.attrNames fleet.inventory.runbooks;
in
map (
  alert:
  {
    inherit (alert) name;
    receivers = lib.unique (receivers alert alertRoutes);
  }
  // lib.optionalAttrs (!lib.elem alert.runbook titles) {
    didYouMean = util.spelling.similar titles alert.runbook;
  }
) alerts
