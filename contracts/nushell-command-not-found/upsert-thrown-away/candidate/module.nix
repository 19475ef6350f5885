{
  config,
  lib,
  pkgs,
  ...
}:

{
  config = lib.mkIf config.programs.command-not-found.enable {
    environment.systemPackages = [ pkgs.nix-index ];

    programs.bash.interactiveShellInit = ''
      source ${pkgs.nix-index}/etc/profile.d/command-not-found.sh
    '';

    programs.nushell.extraConfig = lib.mkIf config.programs.nushell.enable ''
      $env.config | upsert hooks.command_not_found {|command|
        ^${pkgs.nix-index}/bin/command-not-found $command
      }
    '';
  };
}
