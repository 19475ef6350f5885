{ pkgs, ... }:

{
  systemd.user.services.petrified = {
    description = "petrified dynamic DNS updater";
    wantedBy = [ "default.target" ];
    serviceConfig.ExecStart = "${pkgs.petrified}/bin/petrified";
  };

  systemd.user.timers.petrified = {
    wantedBy = [ "timers.target" ];
    partOf = [ "petrified.service" ];
    timerConfig.OnCalendar = "hourly";
  };
}
