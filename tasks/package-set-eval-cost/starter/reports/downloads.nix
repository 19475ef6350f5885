{
  lib,
  util,
  packagesFor,
  packagesIn,
  ...
}:
let
  sources = util.lists.uniqueBy (source: source.url) (
    lib.concatMap (set: lib.mapAttrsToList (_: package: package.src) (packagesIn set)) (
      lib.attrValues packagesFor
    )
  );
  hosts = lib.concatMap (source: map (url: (util.urls.parse url).host) source.urls) sources;
in
{
  files = map (source: {
    inherit (source) name urls hash;
    shelf = util.hashes.bucket 64 source.hash;
  }) sources;
  hosts = lib.genAttrs hosts (host: lib.count (other: other == host) hosts);
  unreachable = map (source: source.url) (lib.filter (source: source.urls == [ ]) sources);
}
