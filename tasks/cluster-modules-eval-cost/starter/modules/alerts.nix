{
  config,
  lib,
  servers,
  ...
}:
let
  rules =
    name: app:
    let
      scope = ''namespace="${config.name}",app="${name}"'';
      alert = title: expr: {
        alert = title;
        inherit expr;
        for = "10m";
        labels = {
          severity = if config.tier == "critical" then "page" else "ticket";
          app = name;
        };
      };
    in
    [
      (alert "Down" "sum(up{${scope}}) < ${toString app.replicas}")
      (alert "Restarting" "increase(restarts_total{${scope}}[1h]) > 3")
    ]
    ++ lib.optional (app.ports ? http) (alert "Errors" "rate(http_errors_total{${scope}}[5m]) > 0.05");
in
{
  resources.PrometheusRule.apps = lib.mkIf (config.tier != "free") {
    spec.groups = lib.mapAttrsToList (name: app: {
      inherit name;
      rules = rules name app;
    }) servers;
  };
}
