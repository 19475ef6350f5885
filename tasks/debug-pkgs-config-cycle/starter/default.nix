{
  lib ? import <nixpkgs/lib>,
}:
let
  mkSystem = import ./lib/mk-system.nix { inherit lib; };
in
{
  inherit mkSystem;
  hosts = lib.genAttrs [ "front" "studio" ] (
    name: mkSystem (import (./hosts + "/${name}.nix") // { inherit name; })
  );
}
