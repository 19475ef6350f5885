{
  lib,
  util,
  settings,
  apps,
  ...
}:
let
  demand =
    resource:
    util.quantity.total (
      lib.concatMap (app: [
        (util.quantity.times (if app.scaling.max != null then app.scaling.max else app.replicas) (
          app.requests.${resource} or 0
        ))
      ]) (lib.attrValues apps)
    );
in
{
  resources.ResourceQuota.tenant.spec.hard = lib.mapAttrs' (
    resource: lib.nameValuePair "requests.${resource}"
  ) settings.quota;
  assertions = lib.mapAttrsToList (resource: limit: {
    assertion = util.quantity.parse (demand resource) <= util.quantity.parse limit;
    message = "the apps need ${demand resource} of ${resource}, but the quota is ${limit}";
  }) settings.quota;
}
