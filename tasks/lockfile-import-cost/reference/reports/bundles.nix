# Python packages in four bundles for the cache. Again and again, the two bundles with the most
# dependencies between them for their size are joined; of equal pairs, the first.
{
  lib,
  util,
  packages,
  users,
  ...
}:
with lib;
let
  members = lib.filter (package: package.ecosystem == "python") packages;

  # 'near' has the other end of each dependency from or to a bundle.
  links =
    second: bundles:
    map (first: {
      inherit first second;
      rank = [
        (-1000 * length (intersectLists first.ids second.near) / length (first.ids ++ second.ids))
        first.age
        second.age
      ];
    }) (filter (first: any (id: elem id second.near) first.ids) bundles);

  add =
    {
      bundles,
      pairs,
      age,
    }:
    bundle:
    let
      aged = bundle // {
        inherit age;
      };
    in
    {
      bundles = bundles ++ [ aged ];
      pairs = pairs ++ links aged bundles;
      age = age + 1;
    };

  join =
    {
      bundles,
      pairs,
      age,
    }:
    let
      inherit
        (lib.foldl' (a: b: if b.rank < a.rank then b else a) {
          first = lib.head bundles;
          second = elemAt bundles 1;
          rank = [ 0 ];
        } pairs)
        first
        second
        ;
      isOther = bundle: bundle.age != first.age && bundle.age != second.age;
    in
    if lib.length bundles <= 4 then
      bundles
    else
      join (
        add
          {
            inherit age;
            bundles = lib.filter isOther bundles;
            pairs = filter (pair: isOther pair.first && isOther pair.second) pairs;
          }
          {
            ids = first.ids ++ second.ids;
            near = first.near ++ second.near;
          }
      );
in
lib.catAttrs "ids" (
  join (
    foldl' add
      {
        bundles = [ ];
        pairs = [ ];
        age = 0;
      }
      (
        map (package: {
          ids = [ package.id ];
          near = package.dependencies ++ users.${package.id} or [ ];
        }) members
      )
  )
)
