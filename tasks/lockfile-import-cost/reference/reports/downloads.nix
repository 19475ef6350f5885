# Downloads go through the mirror with the longest prefix, in batches of a limited size.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
let
  prefixes = lib.reverseList (lib.attrNames settings.mirrors);
  mirrored =
    url:
    let
      fitting = lib.filter (prefix: lib.substring 0 (lib.stringLength prefix) url == prefix) prefixes;
      prefix = lib.head fitting;
    in
    if fitting == [ ] then url else settings.mirrors.${prefix} + lib.removePrefix prefix url;

  downloads = map (package: {
    url = mirrored package.url;
    inherit (package) size;
  }) (lib.filter (package: package.url != null) packages);

  distinct = builtins.genericClosure {
    startSet = map (download: download // { key = download.url; }) downloads;
    operator = _: [ ];
  };

  # Each goes into the first batch that has room.
  add =
    batches: download:
    let
      hasRoom = batch: util.lists.sum (lib.catAttrs "size" batch) + download.size <= settings.batchBytes;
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
