let
  lib = import <nixpkgs/lib>;
  fleet = import ./fleet.nix {
    inherit lib;
    project = import ../.;
    world = lib.importJSON ./world.json;
    history = lib.importJSON ./history.json;
  };
in
fleet
// {
  summary = {
    inherit (fleet) bytes missing excess;
    byCohort = lib.zipAttrsWith (_: lib.foldl' lib.add 0) (map (release: release.bytes) fleet.releases);
  };
}
