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
in
{
  prometheus = {

    settings = {
      target = fleet.addresses targets;
      cache = fleet.roundUp 400 200 (40 * builtins.length targets);
      rule = map (alert: [
        alert.name
        alert.above

      ]) fleet.alerts;
    };
  };

  alertmanager.variables = [ "HTTPS_PROXY" ];
  alertmanager.settings = {
    receiver = lib.mapAttrsToList (team: user: [
      team
      inventory.users.${user}.phone
    ]) inventory.oncall;
    route = map (alert: [
      alert.name
      alert.team
    ]) fleet.alerts;
  };
}
