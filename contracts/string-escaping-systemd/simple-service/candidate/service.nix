{ pkgs, ... }:

{
  systemd.services.quote-runner.serviceConfig = {
    Type = "simple";
    StateDirectory = "quote-runner";
    # `$$` and `%%` get past systemd, so Bash expands the variables and never parses their values.
    ExecStart = ''
      ${pkgs.bash}/bin/bash -c 'printf "%%s\\n" "$''${NIXBENCH_MESSAGE}" >> "$''${STATE_DIRECTORY}/output.log"'
    '';
  };
}
