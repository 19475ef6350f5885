# What a pull request must build, and who must review it.
{
  lib,
  util,
  site,
  source,
  workspace,
  jobs,
  ...
}:
let

  owners = map (rule: rule // { matches = util.paths.glob rule.pattern; }) site.owners;
  ownersOf =
    path:
    let
      lineage = util.paths.lineage path;
    in
    lib.foldl' (found: rule: if lib.any rule.matches lineage then rule.teams else found) [ ] owners;

  # Later patterns overrule earlier ones, and "!" excludes.
  triggers =
    workflow: path:
    lib.foldl' (
      found: pattern:
      if util.paths.glob (lib.removePrefix "!" pattern) path then !lib.hasPrefix "!" pattern else found
    ) false workflow.paths;
in
request:
let
  touched = lib.filter (
    name: lib.any (file: lib.elem file.path request.changed) (source.filesOf name)
  ) workspace.names;
  rebuilt = lib.filter (job: lib.intersectLists (lib.catAttrs "pname" job.needs) touched != [ ]) jobs;
in
{
  inherit (request) number;
  inherit touched;
  rebuilds = lib.mapAttrs (_: lib.length) (lib.groupBy (job: job.system) rebuilt);
  reviewers = util.sets.sorted (lib.concatMap ownersOf request.changed);
  workflows = lib.attrNames (
    lib.filterAttrs (_: workflow: lib.any (triggers workflow) request.changed) site.workflows
  );
}
