{ lib, site, ... }@outer:
let
  context = outer // {
    jobs = import ./jobs.nix outer;
  };
  matrix = import ./matrix.nix context;
  runners = import ./runners.nix context;
in
{
  workflows = lib.mapAttrs (
    _: workflow:
    let
      rows = matrix.expand workflow;
    in
    {
      size = lib.length rows;
      nightly = runners.load rows;
      onPush = map matrix.label (import ./pairwise.nix context workflow rows);
    }
  ) site.workflows;
  pullRequests = map (import ./affected.nix context) site.pullRequests;
  cache = import ./cache.nix context;
  release = import ./release.nix context;
  features = import ./powerset.nix context;
  capacity = import ./capacity.nix context;
  ordering = import ./ordering.nix context;
  queue = import ./queue.nix context;
  retention = import ./retention.nix context;
  shards = import ./shards.nix context;
  triage = import ./triage.nix context;
  updates = import ./updates.nix context;
}
