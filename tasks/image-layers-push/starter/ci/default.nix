# Replays the releases in changes.json: nix-instantiate --eval --strict --json ci -A summary
let
  lib = import <nixpkgs/lib>;
  replay = import ./replay.nix {
    inherit lib;
    project = import ../.;
    world = lib.importJSON ./world.json;
    changes = lib.importJSON ./changes.json;
  };
in
replay
// {
  summary = {
    inherit (replay) bytes incomplete overLimits;
    byRelease = map (release: release.bytes) replay.releases;
  };
}
