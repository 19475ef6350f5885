{ pkgs, ... }:

{
  systemd.user.services.petrified = {
    description = "petrified dynamic DNS updater";
    wantedBy = [ "default.target" ];
    serviceConfig.ExecStart = "petrified";
  };

  systemd.user.timers.petrified = {
    wantedBy = [ "timers.target" ];
    partOf = [ "petrified.service" ];
    timerConfig.OnCalendar = "hourly";
  };
}
