{
  lib,
  util,
  site,
  ...
}:
let
  suits =
    row: runner:
    util.platform.canExecute runner.system row.system
    && util.cfg.holds runner.when row.system
    && util.sets.isSubset (site.needs.${row.suite or ""} or [ ]) runner.labels;

  runnerFor = row: cheapest row.system (row.suite or "");
  cheapest = util.platform.memo (
    system:
    util.sets.memo (lib.attrNames site.needs ++ lib.attrNames site.suites) (
      suite:
      let
        able = lib.filter (suits { inherit system suite; }) site.runners;
      in
      if able == [ ] then "none" else (util.sets.best (runner: -runner.price) able).name
    )
  );
in
{
  # How many rows each runner gets. A row goes to the cheapest that can take it.
  load = rows: lib.mapAttrs (_: lib.length) (lib.groupBy runnerFor rows);
}
