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
      # Nushell can't source etc/profile.d/command-not-found.sh.
      def suggest-package [name: string]: nothing -> string {
        let result = (
          ^"${pkgs.nix-index}/bin/command-not-found"
            $name
          | complete
        )
        $result.stdout
      }

      $env.config = ($env.config | upsert hooks.command_not_found {|_|
        {|missing| suggest-package $missing }
      })
    '';
  };
}
