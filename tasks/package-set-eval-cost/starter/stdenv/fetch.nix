{
  lib,
  util,
  registry,
  config,
  ...
}:
{ url, hash }:
let
  mirrors = util.attrs.merge (config.mirrors or { }) registry.mirrors;
  resolve =
    address:
    let
      parsed = util.urls.parse address;
    in
    if parsed.scheme == "mirror" then
      lib.concatMap (base: resolve (util.urls.join base parsed.path)) (mirrors.${parsed.host} or [ ])
    else
      [ address ];
in
{
  inherit url;
  name = (util.urls.parse url).file;
  urls = lib.unique (resolve url);
  hash = util.hashes.toSri hash;
}
