{
  config,
  files,
  lib,
  located,
  pkgs,
  ...
}:
let
  job = {
    options = {
      at = lib.mkOption {
        type = lib.types.str;
        description = "The time of day.";
      };
      zone = lib.mkOption {
        type = lib.types.str;
        default = config.time.zone;
        description = "The zone that this time is in.";
      };
      script = lib.mkOption {
        type = with lib.types; listOf str;
        description = "The lines of the site's script.";
      };
    };
  };
in
{
  options.jobs = lib.mkOption {
    type = with lib.types; attrsOf (submodule job);
    default = { };
    description = "The site's daily jobs.";
  };

  config.systemd.services = lib.mapAttrs (name: each: {
    description = "The site's ${name} job";
    type = "oneshot";
    startAt = "${each.at} ${each.zone}";

    command = [
      (files.script name (
        if lib.hasPrefix "set" (lib.head each.script) || lib.hasInfix "=" (toString each.script) then
          pkgs.bash
        else
          pkgs.dash
      ) (map located each.script))
    ];
  }) config.jobs;
}
