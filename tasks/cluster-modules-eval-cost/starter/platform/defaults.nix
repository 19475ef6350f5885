{ lib, ... }:
{
  labels."app.kubernetes.io/managed-by" = "berth";
  mirrors = {
    "docker.io" = lib.mkDefault "mirror.internal/hub";
    "quay.io" = lib.mkDefault "mirror.internal/quay";
  };
  quota = lib.mapAttrs (_: lib.mkDefault) {
    cpu = 40;
    memory = "96Gi";
  };
  sizes = lib.mapAttrs (_: requests: { requests = lib.mapAttrs (_: lib.mkDefault) requests; }) {
    tiny = {
      cpu = "25m";
      memory = "48Mi";
    };
    small = {
      cpu = "100m";
      memory = "256Mi";
    };
    medium = {
      cpu = "0.5";
      memory = "1Gi";
    };
    large = {
      cpu = "1.5";
      memory = "2.5Gi";
    };
  };
}
