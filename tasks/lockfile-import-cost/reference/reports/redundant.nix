# Dependencies that a package would get through its other dependencies anyway.
{
  lib,
  util,
  byId,
  ...
}:
let
  edges = id: byId.${id}.dependencies;
  below = lib.mapAttrs (id: _: util.graph.reachable edges [ id ]) byId;
  isImplied =
    package: id:
    let
      others = lib.filter (other: other != id && lib.elem id below.${other}) package.dependencies;
    in
    others != [ ]
    && (
      !lib.any (other: lib.elem package.id below.${other}) others
      || lib.elem id (
        util.graph.reachable (other: lib.optionals (other != package.id) (edges other)) (
          lib.remove id package.dependencies
        )
      )
    );
in
lib.filterAttrs (_: found: found != [ ]) (
  lib.mapAttrs (_: package: lib.filter (isImplied package) package.dependencies) byId
)
