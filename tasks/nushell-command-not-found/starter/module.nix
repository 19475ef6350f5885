{
  config,
  lib,
  pkgs,
  ...
}:

{
  config = lib.mkIf config.programs.command-not-found.enable {
    programs.bash.interactiveShellInit = ''
      source ${pkgs.nix-index}/etc/profile.d/command-not-found.sh
    '';
  };
}
