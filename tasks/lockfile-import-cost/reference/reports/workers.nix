# When each crate would start on three builders. A build takes a second for each 20 kB, and at least
# one. A free builder takes the first crate that is ready.
{ lib, packages, ... }:
with lib;
let
  crates = lib.filter (package: package.ecosystem == "cargo") packages;
  seconds = crate: 1 + crate.size / 20000;

  tick =
    time: builds: active: pending:
    let
      running = lib.filter (build: build.end > time) active;
      waiting = lib.filter (crate: !builds ? ${crate.id}) pending;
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
      busy = running ++ catAttrs "value" started;
    in
    if busy == [ ] then
      builds
    else
      tick (head (sort lessThan (catAttrs "end" busy))) (builds // lib.listToAttrs started) busy waiting;
in
lib.mapAttrs (_: build: build.start) (tick 0 { } [ ] crates)
