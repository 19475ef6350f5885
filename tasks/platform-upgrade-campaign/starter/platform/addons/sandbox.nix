{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output sorted;
  cfg = config.sandbox;

  inherit (cfg) capabilities;
  writable =
    cfg.writable
    ++ lib.mapAttrsToList (_: volume: volume.path) (
      lib.filterAttrs (_: volume: volume.backup) config.volumes
    );
  calls =
    {
      strict = [ "io" ];
      service = [
        "io"
        "network"
        "process"
      ];
    }
    .${cfg.preset}
    ++ cfg.calls;
in
{
  options.sandbox = {
    capabilities = option (types.listOf (types.strMatching "CAP_[A-Z_]+")) [ ];
    writable = option (types.listOf types.str) [ "/tmp" ];
    calls = option (types.listOf types.str) [ ];
    preset = option (types.enum [
      "strict"
      "service"
    ]) (if config.secrets == [ ] then "service" else "strict");
  };

  options.addons.sandbox = output {
    capabilities = sorted capabilities;
    writable = sorted writable;
    calls = sorted calls;
  };
}
