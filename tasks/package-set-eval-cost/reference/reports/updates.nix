{
  lib,
  util,
  registry,
  packages,
  ...
}:
let
  inherit (util) versions;

  constraintsOn = lib.groupBy (constraint: constraint.package.pname) (
    lib.concatMap (package: package.attrs.constraints or [ ]) (lib.attrValues packages)
  );

  update =
    name: package:
    let
      entry = registry.entry name;
      newer = lib.filter (
        release: versions.isStable release && versions.compare release package.version > 0
      ) entry.releases;
      accepted = lib.filter (
        release:
        lib.all (
          constraint: constraint.accepts or (versions.satisfies constraint.range) release
        ) constraintsOn.${name} or [ ]
      ) newer;
    in
    if entry == null || newer == [ ] then
      null
    else
      {
        from = package.version;
        latest = versions.newest newer;
        safe = if accepted == [ ] then null else versions.newest accepted;
      };
in
util.attrs.compact (lib.mapAttrs update packages)
