{
  config,
  lib,
  pkgs,
  ...
}:

{
  config = lib.mkIf config.programs.command-not-found.enable {
    programs.nushell.enable = lib.mkDefault true;
    environment.systemPackages = [ pkgs.nix-index ];

    programs.bash.interactiveShellInit = ''
      source ${pkgs.nix-index}/etc/profile.d/command-not-found.sh
    '';

    programs.nushell.extraConfig = lib.mkIf config.programs.nushell.enable ''
      $env.config.hooks.command_not_found = {|command|
        ^${pkgs.nix-index}/bin/command-not-found $command
      }
    '';
  };
}
