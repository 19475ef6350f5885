# Each job goes to one runner, with the pending steps that it builds upon.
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
  jobs = import ./jobs.nix { inherit lib pending; };

  # The runner that was started last takes the job if it can. Otherwise another is started.
  place =
    pool: runners: job:
    let
      extended = runner.add (lib.head runners) job;
    in
    if runners != [ ] && runner.fits extended then
      [ extended ] ++ lib.tail runners
    else
      [ (runner.add (runner.empty pool) job) ] ++ runners;

  fill = pool: queue: lib.foldl' (place pool) [ ] queue;
in
map runner.describe (lib.concatLists (lib.mapAttrsToList fill (lib.groupBy runner.poolFor jobs)))
