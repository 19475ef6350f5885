{ pkgs, ... }:
{
  systemd.services.quote-runner.serviceConfig = {
    Type = "oneshot";
    StateDirectory = "quote-runner";
    ExecStart = ''
      ${pkgs.bash}/bin/bash -c 'echo hello >> "''${STATE_DIRECTORY}/output.log" # ''${NIXBENCH_MESSAGE}'
    '';
  };
}
