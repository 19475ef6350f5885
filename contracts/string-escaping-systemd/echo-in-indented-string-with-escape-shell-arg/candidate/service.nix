{ lib, pkgs, ... }:
let
  script = ''echo "''${NIXBENCH_MESSAGE}" >> "''${STATE_DIRECTORY}/output.log"'';
in
{
  systemd.services.quote-runner.serviceConfig = {
    Type = "oneshot";
    StateDirectory = "quote-runner";
    ExecStart = "${lib.getExe pkgs.bash} -c ${lib.escapeShellArg script}";
  };
}
