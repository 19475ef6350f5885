{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.environment;
in
{
  options.environment = {
    tools = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "The command lines in the site's runbook.";
    };
    packages = lib.mkOption {
      type = with lib.types; listOf raw;
      default = [ ];
      description = "Packages whose commands people can run.";
    };
  };

  config = {
    environment.packages = with pkgs; [
      coreutils
      findutils
      textutils
      archivers
      util-linux
      iproute
      procps
      nettools
      disktools
      mediatools
    ];

    etc.profile = files.lines "profile" [
      files.banner
      ([ "PATH" ] ++ cfg.packages)
      "RESCUE_SHELL ${pkgs.busybox}"
    ];
    etc.runbook = files.lines "runbook" cfg.tools;
  };
}
