{ lib }:
lib.fix (
  util:
  lib.mapAttrs (_: file: import file { inherit lib util; }) {
    attrs = ./attrs.nix;
    customisation = ./customisation.nix;
    formats = ./formats.nix;
    glob = ./glob.nix;
    graph = ./graph.nix;
    hashes = ./hashes.nix;
    lists = ./lists.nix;
    spdx = ./spdx.nix;
    text = ./text.nix;
    types = ./types.nix;
    urls = ./urls.nix;
    versions = ./versions.nix;
  }
)
