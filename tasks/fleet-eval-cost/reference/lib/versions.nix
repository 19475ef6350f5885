# A request is a package's name and any bounds, as in `curl >=7.2 <9`.
{ lib, util }:
let
  order = builtins.compareVersions;

  allows =
    version: bound:
    if lib.substring 0 2 bound == ">=" then
      order version (lib.substring 2 (-1) bound) >= 0
    else
      order version (lib.removePrefix "<" bound) < 0;
in
{
  nameOf = request: lib.head (util.text.split " " request);

  newest =
    versions: requests:
    let
      bounds = lib.concatMap (request: lib.tail (util.text.split " " request)) requests;
      fitting = lib.filter (version: lib.all (allows version) bounds) versions;
    in
    if fitting == [ ] then null else lib.last (lib.sort (a: b: order a b < 0) fitting);
}
