{
  lib,
  util,
  registry,
  available,
  ...
}:
lib.mapAttrs (
  _: bundle:
  let
    roots = lib.attrValues (lib.filterAttrs (name: _: util.glob.selects bundle.include name) available);
    contents = util.lists.uniqueBy (package: package.id) (
      lib.concatMap (package: package.closure) roots
    );

    # What most of the others need gets a layer of its own, and the rest shares the last.
    popularity =
      package: lib.count (other: lib.any (each: each.id == package.id) other.closure) contents;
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
