{
  lib ? import <nixpkgs/lib>,
  inventory ? builtins.fromJSON (builtins.readFile ./inventory.json),
}:
builtins.mapAttrs (_: import ./platform/system.nix) (import ./modules { inherit lib inventory; })
