# Modules that are given the context here build their types once, for all tenants.
context: {
  imports = [
    ./tenant.nix
    (import ./resources.nix context)
    (import ./apps.nix context)
    ./workload.nix
    ./settings.nix
    ./service.nix
    ./ingress.nix
    ./scaling.nix
    ./storage.nix
    ./mesh.nix
    ./network.nix
    ./alerts.nix
    ./quota.nix
    ./checks.nix
  ];
}
