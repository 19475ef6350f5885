{ pkgs }:
{
  host = "edge";
  services = {
    gateway = {
      package = pkgs.gateway;
      description = "Terminates TLS";
      docs = pkgs.gateway.manual;
      requires = [ "sessions" ];
      command = [
        "${pkgs.gateway}/bin/gateway"
        "--listen=%{address:-0.0.0.0}:%{port:-8443}"
      ];
      vars.port = 443;
    };
    sessions = {
      package = pkgs.sessions;
      state = "standby";
      command = [ "${pkgs.sessions}/bin/sessions" ];
      environment.DATA = "%{stateDir}/db";
    };
    reports = {
      package = pkgs.reports;
      state = "standby";
      description = "Started at the end of each quarter";
      docs = pkgs.reports.manual;
      command = [ "${pkgs.reports}/bin/reports" ];
    };
    fax = {
      package = pkgs.fax;
      state = "disabled";
      description = "Off until someone ports it";
    };
  };
}
