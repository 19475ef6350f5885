{
  lib,
  util,
  forServers,
  ...
}:
let
  inherit (lib) types;
  inherit (util.types) option;
in
{
  config._module.args.scaling = {
    max = option (types.nullOr types.ints.positive) null;
    utilisation = option (types.ints.between 1 100) 70;
    maxUnavailable = option (types.either types.ints.unsigned (types.strMatching "[0-9]+%")) 1;
  };

  config.resources = {
    HorizontalPodAutoscaler = forServers (app: app.scaling.max != null) (
      name: app: {
        spec = {
          scaleTargetRef = {
            apiVersion = "apps/v1";
            kind = "Deployment";
            inherit name;
          };
          minReplicas = app.replicas;
          maxReplicas = app.scaling.max;
          metrics = [
            {
              type = "Resource";
              resource = {
                name = "cpu";
                target = {
                  type = "Utilization";
                  averageUtilization = app.scaling.utilisation;
                };
              };
            }
          ];
        };
      }
    );
    PodDisruptionBudget = forServers (app: app.replicas > 1) (
      name: app: {
        spec = {
          selector.matchLabels.app = name;
          inherit (app.scaling) maxUnavailable;
        };
      }
    );
  };
}
