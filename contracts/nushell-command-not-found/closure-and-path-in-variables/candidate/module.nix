{
  config,
  lib,
  pkgs,
  ...
}:

with lib;
let
  enabled = config.programs.command-not-found.enable;
  script = "${pkgs.nix-index}/etc/profile.d/command-not-found.sh";
in
{
  environment.systemPackages = optional enabled pkgs.nix-index;

  programs.bash.interactiveShellInit = optionalString enabled ''
    if [[ $- == *i* && -r ${script} ]]; then
      source "${script}"
    fi
  '';

  programs.nushell.extraConfig = optionalString (enabled && config.programs.nushell.enable) ''
    const finder = '${pkgs.nix-index}/bin/command-not-found'
    let hook = {|command: string|
      let name = ($command | str trim)
      try { run-external $finder $"($name)" }
    }
    $env.config.hooks.command_not_found = $hook
  '';
}
