# Container images. The paths that most others need get a layer each, and the rest share the last.
{
  lib,
  util,
  site,
  instances,
  ...
}:
system:
let
  inherit (util.drv) closure pathsOf totalSize;

  image =
    _: spec:
    let
      pkgs = instances.pkgsFor {
        inherit system;
        inherit (spec) variant;
      };
      roots = map (name: pkgs.estuary.${name}) spec.components ++ map (name: pkgs.${name}) spec.extras;
      contents = closure "references" roots;
      popularity = drv: lib.length users.${drv.outPath} or [ ];
      users = lib.groupBy lib.id (
        lib.concatMap (other: pathsOf (util.drv.needed other.references)) contents
      );
      ranked = map (entry: entry.drv) (
        lib.sort (a: b: a.score > b.score) (
          map (drv: {
            inherit drv;
            score = popularity drv * drv.size;
          }) contents
        )
      );
      own = lib.take (spec.maxLayers - 1) ranked;
      rest = lib.drop (spec.maxLayers - 1) ranked;
    in
    {
      size = totalSize contents;
      savings = import ./retained.nix { inherit lib util; } roots;
      layers = map (layer: map (drv: drv.name) layer) (
        map lib.singleton own ++ lib.optional (rest != [ ]) rest
      );
      digest = builtins.hashString "sha1" (toString (pathsOf ranked));
    };
in
lib.optionalAttrs (util.platform.elaborate system).isLinux (lib.mapAttrs image site.images)
