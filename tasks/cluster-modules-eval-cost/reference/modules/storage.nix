{
  lib,
  util,
  forServers,
  ...
}:
let
  inherit (lib) types;
  hasDisk = app: app.disk != null;
in
{
  config._module.args.disk = util.types.option (types.nullOr util.types.quantity) null;

  config.resources = {
    PersistentVolumeClaim = forServers hasDisk (
      _: app: {
        spec = {
          accessModes = [ "ReadWriteOnce" ];
          resources.requests.storage = app.disk;
        };
      }
    );
    Deployment = forServers hasDisk (
      name: _: {
        spec.strategy.type = "Recreate";
        spec.template.spec = {
          securityContext.fsGroup = lib.mkDefault 2000;
          volumes.data.persistentVolumeClaim.claimName = name;
          containers.${name}.volumeMounts.data.mountPath = lib.mkDefault "/var/lib/app";
        };
      }
    );
  };
}
