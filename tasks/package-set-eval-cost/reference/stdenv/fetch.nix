{
  lib,
  util,
  registry,
  config,
  ...
}:
let
  mirrors = util.attrs.merge (config.mirrors or { }) registry.mirrors;
  resolve =
    address:
    let
      parsed = util.urls.parse address;
    in
    if lib.hasPrefix "mirror://" address || address == "mirror" then
      lib.concatMap (base: resolve (util.urls.join base parsed.path)) (mirrors.${parsed.host} or [ ])
    else
      [ address ];
in
{ url, hash }:
{
  inherit url;
  name = (util.urls.parse url).file;
  urls = lib.unique (resolve url);
  hash = util.hashes.toSri hash;
}
