{
  profileDir ? ".thunderbird/default",
}:

{
  programs.thunderbird.enable = true;

  home.file = {
    ".thunderbird" = {
      source = ./thunderbird;
      recursive = true;
    };

    ".thunderbird/profiles.ini".text = ''
      [Profile0]
      Name=default
      IsRelative=1
      Path=${baseNameOf profileDir}
      Default=1
    '';

    "${profileDir}/prefs.js".text = ''
      user_pref("app.update.enabled", false);
    '';
  };
}
