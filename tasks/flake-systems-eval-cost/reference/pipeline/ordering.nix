# The `needs` of the generated workflow: a check waits for another unless it does so already by way of a third.
{ lib, site, ... }:
let
  needs = site.stages;
  above = lib.mapAttrs (
    _: lib.foldl' (found: need: found // above.${need} // { ${need} = true; }) { }
  ) needs;
  isImplied = stage: need: lib.any (other: above.${other} ? ${need}) needs.${stage};
  blockedBy = stage: lib.length (lib.catAttrs stage (lib.attrValues above));
in
lib.mapAttrs (
  stage: direct:
  {
    needs = lib.filter (need: !isImplied stage need) direct;
  }
  // lib.optionalAttrs (direct == [ ]) { blocks = blockedBy stage; }
) needs
