{ lib }:
lib.fix (
  util:
  lib.mapAttrs (_: file: import file { inherit lib util; }) {
    calendar = ./calendar.nix;
    condition = ./condition.nix;
    cron = ./cron.nix;
    diff = ./diff.nix;
    encoding = ./encoding.nix;
    formats = ./formats.nix;
    glob = ./glob.nix;
    graph = ./graph.nix;
    ipv4 = ./ipv4.nix;
    lists = ./lists.nix;
    numbers = ./numbers.nix;
    placement = ./placement.nix;
    ports = ./ports.nix;
    prose = ./prose.nix;
    schema = ./schema.nix;
    selector = ./selector.nix;
    settings = ./settings.nix;
    spelling = ./spelling.nix;
    text = ./text.nix;
    versions = ./versions.nix;
  }
)
