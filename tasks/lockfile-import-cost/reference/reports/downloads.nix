# Downloads go through the mirror with the longest prefix, in batches of a limited size.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
with lib;
let
  pattern = "(${
    concatMapStringsSep "|" escapeRegex (reverseList (lib.attrNames settings.mirrors))
  })(.*)";

  mirrored =
    url:
    let
      parts = match pattern url;
    in
    if parts == null then url else settings.mirrors.${head parts} or "" + elemAt parts 1;

  downloads = map (package: {
    key = mirrored package.url;
    inherit (package) size;
  }) (lib.filter (package: package.url != null) packages);

  distinct = genericClosure {
    startSet = downloads;
    operator = _: [ ];
  };

  # Each goes into the first batch that has room.
  add =
    batches: download:
    let
      limit = settings.batchBytes - download.size;
      fitting = filter (batch: batch.size <= limit) batches;
      chosen = head fitting;
    in
    if fitting == [ ] then
      batches
      ++ [
        {
          inherit (download) size;
          urls = [ download.key ];
        }
      ]
    else
      map (
        batch:
        if batch == chosen then
          {
            size = batch.size + download.size;
            urls = batch.urls ++ [ download.key ];
          }
        else
          batch
      ) batches;
in
lib.mapAttrs (_: ofHost: lib.catAttrs "urls" (lib.foldl' add [ ] ofHost)) (
  lib.groupBy (download: util.url.host download.key) distinct
)
