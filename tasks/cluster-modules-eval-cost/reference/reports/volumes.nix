# Each pending claim, in turn, is bound to the smallest free volume that serves it.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.storage) volumes claims;
  inherit (util.quantity) parse;

  serves =
    claim: volume:
    volume.class == claim.class
    && lib.all (mode: lib.elem mode volume.modes) claim.modes
    && util.selector.matches claim.selector volume.labels
    && parse volume.capacity >= parse claim.request;

  bind =
    bound: claim:
    let
      able = lib.filter (
        volume: !lib.elem volume.name (lib.attrValues bound) && serves claim volume
      ) volumes;
    in
    bound
    // {
      ${claim.name} =
        if able == [ ] then null else (util.data.least (volume: parse volume.capacity) able).name;
    };
in
lib.foldl' bind { } claims
