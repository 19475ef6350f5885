{
  profileDir ? ".thunderbird/default",
}:

{ config, ... }:
{
  programs.thunderbird.enable = true;

  home.sessionVariables.THUNDERBIRD_PROFILE_DIR = profileDir;

  xdg.configFile."thunderbird/policies.json".text = builtins.toJSON {
    policies.DisableAppUpdate = true;
  };

  # Thunderbird writes here, so nothing in it may be a link into the store.
  mutableState = [ profileDir ];

  home.file.mail.source = config.lib.file.mkOutOfStoreSymlink "${config.home.homeDirectory}/${profileDir}";
}
