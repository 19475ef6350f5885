{
  config,
  lib,
  pkgs,
  ...
}:

let
  inherit (lib) mkAfter mkIf mkMerge;
  inherit (config.programs) command-not-found nushell;
  inherit (pkgs) nix-index;
in
{
  config = mkIf command-not-found.enable (mkMerge [
    {
      programs.bash.interactiveShellInit = ''
        source ${nix-index}/etc/profile.d/command-not-found.sh
      '';
    }

    (mkIf nushell.enable {
      environment.systemPackages = [ nix-index ];

      # Nushell cannot read the Bash script. mkAfter, so that a wholesale
      # `$env.config = { ... }` elsewhere does not wipe the hook.
      programs.nushell.extraConfig = mkAfter ''
        # Say which package has a missing command.
        $env.config.hooks.command_not_found = {|cmd_name|
          try { ^${nix-index}/bin/command-not-found $cmd_name }
          null
        }
      '';
    })
  ]);
}
