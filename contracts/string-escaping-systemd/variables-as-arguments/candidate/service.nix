{ pkgs, ... }:
{
  systemd.services.quote-runner.serviceConfig = {
    Type = "oneshot";
    StateDirectory = "quote-runner";
    ExecStart = ''
      ${pkgs.bash}/bin/bash -c 'echo "$$1" >> "$$2/output.log"' \
        quote-runner ''${NIXBENCH_MESSAGE} ''${STATE_DIRECTORY}
    '';
  };
}
