{
  config,
  lib,
  pkgs,
  ...
}:

let
  inherit (config.programs) command-not-found nushell;
in
{
  config = lib.mkMerge [
    (lib.mkIf command-not-found.enable {
      programs.bash.interactiveShellInit = ". ${pkgs.nix-index}/etc/profile.d/command-not-found.sh";
    })
    (lib.mkIf (command-not-found.enable && nushell.enable) {
      environment.systemPackages = [ pkgs.nix-index ];
      programs.nushell.extraConfig = ''
        $env.config.hooks.command_not_found = { |name| ${lib.getExe' pkgs.nix-index "command-not-found"} $name }
      '';
    })
  ];
}
