outer:
let
  context = outer // {
    inventory = import ./inventory.nix outer;
    inherit placement traffic;
  };
  placement = import ./placement.nix context;
  traffic = import ./traffic.nix context;
in
{
  inherit placement traffic;
  access = import ./access.nix context;
  addresses = import ./addresses.nix context;
  admission = import ./admission.nix context;
  autoscaling = import ./autoscaling.nix context;
  chargeback = import ./chargeback.nix context;
  drains = import ./drains.nix context;
  exposure = import ./exposure.nix context;
  garbage = import ./garbage.nix context;
  identities = import ./identities.nix context;
  nodePorts = import ./node-ports.nix context;
  outages = import ./outages.nix context;
  overlaps = import ./overlaps.nix context;
  pools = import ./pools.nix context;
  preemption = import ./preemption.nix context;
  rollouts = import ./rollouts.nix context;
  routes = import ./routes.nix context;
  shares = import ./shares.nix context;
  throttling = import ./throttling.nix context;
  volumes = import ./volumes.nix context;
}
