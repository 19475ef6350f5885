{ profileDir }:
{ lib, ... }:
{
  config = {
    programs.thunderbird.enable = lib.mkDefault true;
    home.sessionVariables = {
      THUNDERBIRD_PROFILE_DIR = profileDir;
    };
    xdg.configFile."thunderbird/policies.json".text = lib.generators.toJSON { } {
      policies = {
        DisableAppUpdate = true;
        DisableTelemetry = true;
      };
    };
    mutableState = lib.mkAfter [ profileDir ];
  };
}
