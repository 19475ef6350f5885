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
  aliases = lib.mapAttrsToList (old: lib.mkAliasOptionModule [ old ]) renamed;
in
{
  inherit renamed aliases;
}
