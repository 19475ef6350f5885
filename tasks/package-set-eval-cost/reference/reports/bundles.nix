{
  lib,
  util,
  registry,
  available,
  ...
}:
with lib;
lib.mapAttrs (
  _: bundle:
  let
    selected = util.glob.selects bundle.include;
    roots = lib.attrValues (lib.filterAttrs (name: _: selected name) available);
    contents = distinct (concatMap (package: package.closure) roots);

    # What most of the others need gets a layer of its own, and the rest shares the last.
    needs = groupBy (package: package.id) (lib.concatMap (package: package.closure) contents);
    popularity = package: lib.length needs.${package.id};
    ranked = map (package: package.path) (util.lists.rank popularity contents);

    programs = lib.concatMap (
      package:
      map (program: {
        key = program;
        value = package.name;
      }) (package.attrs.programs or [ ])
    ) contents;
  in
  {
    roots = util.lists.names roots;
    layers =
      map lib.singleton (lib.take (bundle.layers - 1) ranked)
      ++ lib.filter (rest: rest != [ ]) [ (lib.drop (bundle.layers - 1) ranked) ];
    collisions = lib.filterAttrs (_: owners: lib.length owners > 1) (util.attrs.collect programs);
    variants = util.lists.repeated (map (package: package.pname) contents);
  }
) registry.bundles
