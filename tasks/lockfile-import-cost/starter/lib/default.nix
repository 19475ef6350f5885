{ lib }:
lib.fix (
  util:
  lib.mapAttrs (_: file: import file { inherit lib util; }) {
    glob = ./glob.nix;
    graph = ./graph.nix;
    hashes = ./hashes.nix;
    lists = ./lists.nix;
    logic = ./logic.nix;
    ranges = ./ranges.nix;
    semver = ./semver.nix;
    text = ./text.nix;
    url = ./url.nix;
  }
)
