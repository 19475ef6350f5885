{
  lib,
  util,
  forServers,
  ...
}:
let
  hasSettings = app: app.settings != { };
in
{
  config._module.args.appSettings = util.types.option util.types.json { };

  config.resources = {
    ConfigMap = forServers hasSettings (
      _: app: { data."settings.json" = builtins.toJSON app.settings; }
    );
    Deployment = forServers hasSettings (
      name: _: {
        spec.template.spec = {
          volumes.settings.configMap = { inherit name; };
          containers.${name}.volumeMounts.settings = {
            mountPath = "/etc/app";
            readOnly = true;
          };
        };
      }
    );
  };
}
