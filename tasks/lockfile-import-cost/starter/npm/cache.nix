# Where each tarball goes in npm's cache, so that `npm ci --offline` finds it.
{
  lib,
  util,
  tree,
}:
let
  spread = hex: "${lib.substring 0 2 hex}/${lib.substring 2 2 hex}/${lib.substring 4 (-1) hex}";
  fetched = lib.filter (node: node ? resolved && util.hashes.isIntegrity node.integrity or "") (
    lib.attrValues tree.nodes
  );
in
lib.mapAttrs (url: node: {
  index = "index-v5/${spread (builtins.hashString "sha256" "make-fetch-happen:request-cache:${url}")}";
  content = "content-v2/sha512/${spread (util.hashes.integrityToHex node.integrity)}";
}) (util.lists.indexBy (node: node.resolved) fetched)
