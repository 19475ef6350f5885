# The names that the options had in our Helm chart. Many tenants still use them.
{ lib, ... }:
let
  renamed = {
    replicaCount = [ "replicas" ];
    flavour = [ "size" ];
    cron = [ "schedule" ];
    nodeSelector = [ "nodes" ];
    storageSize = [ "disk" ];
    injectSidecar = [ "mesh" ];
    hostname = [
      "ingress"
      "host"
    ];
    maxReplicas = [
      "scaling"
      "max"
    ];
    targetCpu = [
      "scaling"
      "utilisation"
    ];
    disruptions = [
      "scaling"
      "maxUnavailable"
    ];
  };
  declared = lib.mapAttrs (_: _: lib.mkOption { type = lib.types.raw; }) renamed;
  spread =
    options: old:
    lib.mkMerge (map (lib.mkOverride options.${old}.highestPrio) options.${old}.definitions);
  aliases = [
    (
      { options, ... }:
      {
        options = declared;
        config = lib.foldl' lib.recursiveUpdate { } (
          lib.mapAttrsToList (old: new: lib.setAttrByPath new (spread options old)) renamed
        );
      }
    )
  ];
in
{
  options.apps = lib.mkOption {
    type = lib.types.attrsOf (lib.types.submodule { imports = aliases; });
  };
}
