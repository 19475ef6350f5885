{
  config,
  lib,
  util,
  platform,
  forServers,
  ...
}:
let
  sidecar =
    app:
    let
      inherit (platform.forTier config.tier) mesh registry sizes;
    in
    {
      image = "${registry}/${mesh.image}";
      args = [
        "--log=${mesh.logLevel}"
      ]
      ++ lib.mapAttrsToList (_: port: "--inbound=${toString port.port}") (
        lib.filterAttrs (_: port: port.protocol == "TCP") app.ports
      );
      resources = { inherit (sizes.${mesh.size}) requests limits; };
    };
in
{
  config._module.args.mesh = util.types.option lib.types.bool (config.tier == "critical");
  config.resources.Deployment = forServers (app: app.mesh) (
    _: app: { spec.template.spec.containers.proxy = sidecar app; }
  );
}
