# Two packs for each class: what all of its cohorts lack, and what only some do.
{ lib, ... }:
{ cohorts, ... }:
let
  byClass = lib.groupBy (cohort: cohort.class) (lib.attrValues cohorts);

  packsOf =
    class: members:
    let
      lacking = path: lib.count (cohort: !cohort.has ? ${path}) members;
      needed = lib.filter (path: lacking path > 0) (lib.attrNames (lib.head members).wants);
      parts = lib.partition (path: lacking path == lib.length members) needed;
      whole = map (path: {
        inherit path;
      });
    in
    {
      "${class}-latest" = whole parts.right;
      "${class}-catch-up" = whole parts.wrong;
    };
in
lib.concatMapAttrs packsOf byClass
