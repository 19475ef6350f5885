{
  lib,
  util,
  sets,
  ...
}:
let
  sources = util.lists.uniqueBy (source: source.url) (
    lib.concatMap (set: lib.mapAttrsToList (_: package: package.src) set) (lib.attrValues sets)
  );
  hosts = lib.concatMap (source: map (url: (util.urls.parse url).host) source.urls) sources;
in
{
  files = map (source: {
    inherit (source) name urls hash;
    shelf = util.hashes.bucket 64 source.hash;
  }) sources;
  hosts = lib.mapAttrs (_: lib.length) (lib.groupBy toString hosts);
  unreachable = map (source: source.url) (lib.filter (source: source.urls == [ ]) sources);
}
