# Downloads go through the mirror with the longest prefix, in batches of a limited size.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
let

  mirrored =
    url:
    let
      fitting = lib.filter (prefix: lib.hasPrefix prefix url) (lib.attrNames settings.mirrors);
      prefix = lib.last fitting;
    in
    if fitting == [ ] then url else settings.mirrors.${prefix} + lib.removePrefix prefix url;

  downloads = map (package: {
    url = mirrored package.url;
    inherit (package) size;
  }) (lib.filter (package: package.url != null) packages);

  distinct = lib.foldl' (
    kept: download:
    if lib.any (other: other.url == download.url) kept then kept else kept ++ [ download ]
  ) [ ] downloads;

  # Each goes into the first batch that has room.
  add =
    batches: download:
    let
      hasRoom =
        batch: util.lists.sum (map (other: other.size) batch) + download.size <= settings.batchBytes;
      chosen = lib.lists.findFirstIndex hasRoom null batches;
    in
    if chosen == null then
      batches ++ [ [ download ] ]
    else
      lib.imap0 (index: batch: batch ++ lib.optional (index == chosen) download) batches;
in
lib.mapAttrs (_: ofHost: map (lib.catAttrs "url") (lib.foldl' add [ ] ofHost)) (
  lib.groupBy (download: util.url.host download.url) distinct
)
