{
  lib ? import <nixpkgs/lib>,
  inventory ? builtins.fromJSON (builtins.readFile ./inventory.json),
}:
let
  util = import ./lib { inherit lib; };
  fleet = import ./model { inherit lib util inventory; };
  output = file: import file { inherit lib util fleet; };

  perHost = lib.mapAttrs (_: output) {
    "agent.yaml" = ./outputs/agent.nix;
    "authorized_keys" = ./outputs/ssh.nix;
    "backup.ini" = ./outputs/backup.nix;
    "firewall.nft" = ./outputs/firewall.nix;
    "flags" = ./outputs/flags.nix;
    "mesh.conf" = ./outputs/mesh.nix;
    "motd" = ./outputs/motd.nix;
    "packages.lock" = ./outputs/packages.nix;
    "routes" = ./outputs/routes.nix;
  };
  units = output ./outputs/units.nix;
in
{
  hosts = lib.listToAttrs (
    map (
      host: lib.nameValuePair host.name (lib.mapAttrs (_: file: file host) perHost // units host)
    ) fleet.hosts
  );
  zones = output ./outputs/dns.nix;
  monitoring = output ./outputs/monitoring.nix;
  rollout = output ./outputs/rollout.nix;
  reboots = output ./outputs/reboots.nix;
  capacity = output ./outputs/capacity.nix;
  advisories = output ./outputs/advisories.nix;
  alerts = output ./outputs/alerts.nix;
  batch = output ./outputs/batch.nix;
  billing = output ./outputs/billing.nix;
  blocklist = output ./outputs/blocklist.nix;
  bursts = output ./outputs/bursts.nix;
  cabling = output ./outputs/cabling.nix;
  certificates = output ./outputs/certificates.nix;
  changes = output ./outputs/changes.nix;
  copied = output ./outputs/copied.nix;
  guests = output ./outputs/guests.nix;
  handbook = output ./outputs/handbook.nix;
  inspection = output ./outputs/inspection.nix;
  migrations = output ./outputs/migrations.nix;
  oncall = output ./outputs/oncall.nix;
  policy = output ./outputs/policy.nix;
  power = output ./outputs/power.nix;
  provisioning = output ./outputs/provisioning.nix;
  proxy = output ./outputs/proxy.nix;
  quiet = output ./outputs/quiet.nix;
  quorum = output ./outputs/quorum.nix;
  retention = output ./outputs/retention.nix;
  shards = output ./outputs/shards.nix;
  tapes = output ./outputs/tapes.nix;
  thresholds = output ./outputs/thresholds.nix;
  vlans = output ./outputs/vlans.nix;
  problems = output ./outputs/problems.nix;
}
