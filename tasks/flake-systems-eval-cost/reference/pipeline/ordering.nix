# The `needs` of the generated workflow: a check waits for another unless it does so already by way of a third.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  needs = site.stages;
  upstream = mapAttrs (
    key: _:
    groupBy (item: item.key) (
      util.drv.reach (item: map (key: { inherit key; }) needs.${item.key}) [ { inherit key; } ]
    )
  ) needs;
  isImplied = stage: need: any (other: other != need && upstream.${other} ? ${need}) needs.${stage};
  blockedBy = stage: length (catAttrs stage (attrValues upstream)) - 1;
in
mapAttrs (
  stage: direct:
  {
    needs = filter (need: !isImplied stage need) direct;
  }
  // optionalAttrs (direct == [ ]) { blocks = blockedBy stage; }
) needs
