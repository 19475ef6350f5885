{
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
    partOf = [ "alertmanager" ];
    settings = {
      target = fleet.addresses targets;
      cache = 100 + 50 * builtins.length targets;
      rule = map (alert: [
        alert.name
        alert.above
        alert.runbook
      ]) fleet.alerts;
    };
  };

  alertmanager.settings = {
    receiver = map (user: [
      user.name
      user.phone
    ]) fleet.users;
    route = map (alert: [
      alert.name
      inventory.oncall.${alert.team}
    ]) fleet.alerts;
  };
}
