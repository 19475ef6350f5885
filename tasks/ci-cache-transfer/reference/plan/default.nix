# Each job goes to the runner on which it adds least to the bill. Builds are either done
# wherever they are needed or in a stage before, whichever is cheaper for that system.
{
  lib,
  pools,
  rates,
}:
pending:
let
  runner = import ./runner.nix {
    inherit
      lib
      pools
      rates
      pending
      ;
  };
  sum = lib.foldl' builtins.add 0;
  bill = it: runner.downloads it + rates.rework * runner.working it;
  cheapest = price: options: lib.head (lib.sortOn price options);

  place =
    runners: job:
    let
      options = lib.imap0 (index: old: rec {
        inherit index;
        new = runner.add old job // {
          bill = bill new;
        };
        added = new.bill - old.bill;
        usable =
          pools.${old.pool}.system == job.system
          && lib.all (feature: lib.elem feature pools.${old.pool}.features) job.features;
      }) (runners ++ [ (runner.empty (runner.poolFor job) // { bill = 0; }) ]);
      best = lib.findFirst (option: runner.fits option.new) null (
        lib.sortOn (option: option.added) (lib.filter (option: option.usable) options)
      );
    in
    lib.take best.index runners ++ [ best.new ] ++ lib.drop (best.index + 1) runners;

  fill =
    stage: steps:
    let
      jobs = import ./jobs.nix {
        inherit lib;
        pending = lib.mapAttrs (
          _: step: step // { after = lib.filter (name: steps ? ${name}) step.after; }
        ) steps;
      };
      urgency = job: -(runner.downloads job + 10000000000 * lib.length job.features);
    in
    map (it: it // { inherit stage; }) (lib.foldl' place [ ] (lib.sortOn urgency jobs));

  planFor =
    system:
    let
      steps = lib.filterAttrs (_: step: step.system == system) pending;
      builds = lib.filterAttrs (_: step: step.makes != { }) steps;
      compiles =
        step:
        step.makes != { }
        || (step.has ? rustc || step.has ? "go-1.22" || step.has ? "clang-18") && step.features == [ ];
      staged = early: fill 1 early ++ fill 2 (removeAttrs steps (lib.attrNames early));
    in
    cheapest (runners: sum (lib.catAttrs "bill" runners)) [
      (fill 1 steps)
      (staged builds)
      (staged (lib.filterAttrs (_: compiles) steps))
    ];
in
map runner.describe (
  lib.concatMap planFor (lib.unique (lib.catAttrs "system" (lib.attrValues pools)))
)
