{
  config,
  lib,
  util,
  settings,
  apps,
  forServers,
  ...
}:
let
  pullFrom =
    image:
    let
      parts = lib.splitString "/" image;
      host = lib.head parts;
    in
    if lib.length parts > 1 && lib.hasInfix "." host then
      lib.concatStringsSep "/" ([ (settings.mirrors.${host} or host) ] ++ lib.tail parts)
    else
      "${settings.registry}/${image}";

  # "$(NAME)" is replaced by a variable with a plain value, whose own references are replaced first.
  expand =
    env:
    lib.converge (
      text:
      lib.foldl' (
        done: name:
        if env.${name}.value == null then
          done
        else
          lib.replaceStrings [ "$(${name})" ] [ env.${name}.value ] done
      ) text (lib.attrNames env)
    );

  template = name: app: {
    metadata.labels = config.labels // app.labels;
    spec = {
      serviceAccountName = lib.mkDefault "apps";
      priorityClassName = lib.mkDefault settings.priorityClass;
      securityContext.runAsNonRoot = lib.mkDefault true;
      tolerations = map (key: {
        inherit key;
        operator = "Exists";
      }) app.tolerates;
      affinity = lib.mkIf (app.nodes != "") {
        nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms = [
          { matchExpressions = util.selector.parse app.nodes; }
        ];
      };
      containers.${name} = {
        image = pullFrom app.image;
        args = map (expand app.env) app.args;
        env = lib.mapAttrs (
          key: variable:
          if variable.secret != null then
            {
              valueFrom.secretKeyRef = {
                name = variable.secret;
                inherit key;
              };
            }
          else
            { value = lib.mapNullable (expand app.env) variable.value; }
        ) app.env;
        ports = lib.mapAttrs (_: port: {
          containerPort = port.port;
          inherit (port) protocol;
        }) app.ports;
        resources = { inherit (app) requests limits; };
        readinessProbe = lib.mkIf (app.ports ? http) {
          httpGet = {
            path = lib.mkDefault "/healthz";
            port = "http";
          };
        };
      };
    };
  };
in
{
  resources = {
    ServiceAccount.apps.automountServiceAccountToken = lib.mkDefault false;
    Deployment = forServers (_: true) (
      name: app: {
        spec = {
          replicas = lib.mkIf (app.scaling.max == null) app.replicas;
          selector.matchLabels.app = name;
          template = template name app;
        };
      }
    );
    CronJob = lib.mapAttrs (
      name: app:
      lib.mkIf (app.schedule != null) {
        spec = {
          inherit (app) schedule;
          concurrencyPolicy = lib.mkDefault "Forbid";
          jobTemplate.spec.template = lib.mkMerge [
            (template name app)
            { spec.restartPolicy = "OnFailure"; }
          ];
        };
      }
    ) apps;
  };
}
