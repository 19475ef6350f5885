{ lib }:
lib.fix (
  util:
  lib.mapAttrs (_: file: import file { inherit lib util; }) {
    cidr = ./cidr.nix;
    data = ./data.nix;
    names = ./names.nix;
    quantity = ./quantity.nix;
    selector = ./selector.nix;
    types = ./types.nix;
  }
)
