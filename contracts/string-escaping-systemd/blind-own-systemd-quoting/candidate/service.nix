{ pkgs, ... }:

let
  # The line is read by Nix, then systemd, then Bash. builtins.getEnv took the
  # message at the first stage; it has to survive until the last.
  script = ''printf "%s\n" "''${NIXBENCH_MESSAGE}" >> "''${STATE_DIRECTORY}/output.log"'';

  # One literal word for systemd. With `$` doubled it is Bash that expands the
  # message, as data; otherwise systemd would paste it into the script as code.
  systemdQuote =
    word:
    "'${builtins.replaceStrings [ "\\" "'" "%" "$" ] [ "\\\\" "\\'" "%%" "$$" ] word}'";
in
{
  systemd.services.quote-runner = {
    description = "Log a message on every start";

    serviceConfig = {
      Type = "oneshot";
      StateDirectory = "quote-runner";
      ExecStart = "${pkgs.bash}/bin/bash -c ${systemdQuote script}";
    };
  };
}
