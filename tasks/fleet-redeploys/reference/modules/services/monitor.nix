{
  lib,
  inventory,
  fleet,
  placement,
  host,
  ...
}:
let
  targets = placement.targetsOn host;
  teams = lib.mapAttrs (_: alert: alert.team) inventory.alerts;
  fallback = lib.last (builtins.attrNames inventory.oncall);
  routes = lib.filterAttrs (_: team: team != fallback) teams // {
    default = fallback;
  };
  phone = team: inventory.users.${inventory.oncall.${team}}.phone;
in
{
  prometheus = {
    watched.target = map (target: target.ip) targets;
    settings.cache = fleet.step 1360 2 (400 + 40 * builtins.length targets) - 400;
    reloaded.rule = map (alert: [
      alert.name
      alert.above
    ]) fleet.alerts;
  };

  alertmanager.variables = [ "HTTPS_PROXY" ];
  alertmanager.settings = {
    receiver = map (team: [
      team
      (phone team)
    ]) (lib.unique (builtins.attrValues routes));
    route = lib.mapAttrsToList (name: team: [
      name
      team
    ]) routes;
  };
}
