{ lib, pkgs, ... }:
{
  config.systemd.user = lib.mkMerge [
    {
      services.petrified = {
        description = lib.mkDefault "petrified dynamic DNS updater";
        wantedBy = [ "default.target" ];
        serviceConfig.ExecStart = lib.getExe pkgs.petrified;
      };
    }
    {
      timers.petrified = {
        wantedBy = [ "timers.target" ];
        partOf = [ "petrified.service" ];
        timerConfig.OnCalendar = "hourly";
      };
    }
  ];
}
