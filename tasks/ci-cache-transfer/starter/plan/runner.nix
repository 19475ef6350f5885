# A runner while it is being filled.
{
  lib,
  pools,
  rates,
  pending,
}:
let
  sum = lib.foldl' builtins.add 0;
  suits =
    job: pool:
    pool.system == job.system && lib.all (feature: lib.elem feature pool.features) job.features;
in
rec {
  empty = pool: {
    inherit pool;
    stage = 1;
    steps = { };
    has = { };
    makes = { };
  };

  add =
    runner: job:
    runner
    // {
      steps = runner.steps // job.steps;
      has = runner.has // job.has;
      makes = runner.makes // job.makes;
    };

  downloads = runner: sum (lib.attrValues (removeAttrs runner.has (lib.attrNames runner.makes)));
  working = runner: sum (lib.catAttrs "seconds" (lib.attrValues runner.steps));

  fits =
    runner:
    let
      pool = pools.${runner.pool};
      bytes = downloads runner;
    in
    working runner + bytes / rates.download <= pool.seconds
    && bytes + sum (lib.attrValues runner.makes) <= pool.disk;

  # The plainest pool that will do, since the others are scarce.
  poolFor =
    job:
    lib.head (
      lib.sortOn (name: lib.length pools.${name}.features) (
        lib.attrNames (lib.filterAttrs (_: suits job) pools)
      )
    );

  describe = runner: {
    inherit (runner) pool stage;
    steps = lib.attrNames runner.steps;
  };
}
