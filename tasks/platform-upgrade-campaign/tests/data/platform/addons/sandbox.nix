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

  low = lib.any (port: port < 1024) (
    lib.flatten (builtins.attrValues config.ports ++ builtins.attrValues config.udpPorts)
  );
  capabilities = map (it: "CAP_${lib.toUpper it}") (
    cfg.capabilities ++ lib.optional low "net_bind_service"
  );
  paths = cfg.writable ++ [ "/tmp" ] ++ lib.mapAttrsToList (_: volume: volume.path) config.volumes;
  writable = builtins.filter (path: !lib.any (other: lib.hasPrefix "${other}/" path) paths) paths;
  calls =
    lib.subtractLists (map (lib.removePrefix "~") (builtins.filter (lib.hasPrefix "~") cfg.calls))
      (
        [
          "io"
          "network"
          "process"
        ]
        ++ builtins.filter (it: !lib.hasPrefix "~" it) cfg.calls
        ++ lib.optional (config ? jvm) "jit"
      );
in
{
  options.sandbox = {
    capabilities = option (types.listOf types.str) [ ];
    writable = option (types.listOf types.str) [ ];
    calls = option (types.listOf types.str) [ ];
  };

  options.addons.sandbox = output {
    capabilities = sorted capabilities;
    writable = sorted writable;
    calls = sorted calls;
  };
}
