# The `needs` of the generated workflow: a check waits for another unless it does so already by way of a third.
{ lib, site, ... }:
let
  needs = site.stages;
  upstream =
    names: lib.converge (found: lib.unique (found ++ lib.concatMap (name: needs.${name}) found)) names;
  isImplied =
    stage: need: lib.any (other: other != need && lib.elem need (upstream [ other ])) needs.${stage};
  blockedBy =
    stage: lib.count (other: lib.elem stage (upstream needs.${other})) (lib.attrNames needs);
in
lib.mapAttrs (
  stage: direct:
  {
    needs = lib.filter (need: !isImplied stage need) direct;
  }
  // lib.optionalAttrs (direct == [ ]) { blocks = blockedBy stage; }
) needs
