# Dependencies that a package would get through its other dependencies anyway.
{
  lib,
  util,
  byId,
  below,
  ...
}:
with lib;
let
  edges = id: byId.${id}.dependencies;

  isImplied =
    package: id:
    any (other: other != id && elem id below.${other}) package.dependencies
    && (
      all (other: !elem package.id below.${other}) package.dependencies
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
