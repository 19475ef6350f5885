args:
{ config, ... }:
{
  programs.thunderbird.enable = true;
  home.sessionVariables.THUNDERBIRD_PROFILE_DIR = args.profileDir;
  xdg.configFile."thunderbird/policies.json".text = builtins.readFile ./policies.json;
  mutableState = [ config.home.sessionVariables.THUNDERBIRD_PROFILE_DIR ];
}
