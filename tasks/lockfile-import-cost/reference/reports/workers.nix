# When each crate would start on three builders. A build takes a second for each 20 kB, and at least
# one. A free builder takes the first crate that is ready.
{ lib, packages, ... }:
let
  crates = lib.filter (package: package.ecosystem == "cargo") packages;
  seconds = crate: 1 + crate.size / 20000;

  tick =
    time: builds: pending:
    let
      running = lib.filter (lib.lessThan time) (lib.catAttrs "end" (lib.attrValues builds));
      waiting = pending;
      ready = lib.filter (
        crate: lib.all (id: builds ? ${id} && builds.${id}.end <= time) crate.dependencies
      ) waiting;
      started = map (
        crate:
        lib.nameValuePair crate.id {
          start = time;
          end = time + seconds crate;
        }
      ) (lib.take (3 - lib.length running) ready);
      fresh = lib.listToAttrs started;
      ends = running ++ lib.catAttrs "end" (lib.attrValues fresh);
    in
    if running == [ ] && started == [ ] then
      builds
    else
      tick (lib.foldl' lib.min (lib.head ends) ends) (builds // fresh) (
        lib.filter (crate: !fresh ? ${crate.id}) waiting
      );
in
lib.mapAttrs (_: build: build.start) (tick 0 { } crates)
