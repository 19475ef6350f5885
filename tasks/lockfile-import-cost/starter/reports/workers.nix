# When each crate would start on three builders. A build takes a second for each 20 kB, and at least
# one. A free builder takes the first crate that is ready.
{ lib, packages, ... }:
let
  crates = lib.filter (package: package.ecosystem == "cargo") packages;
  seconds = crate: 1 + crate.size / 20000;

  tick =
    time: builds:
    let
      running = lib.filter (build: build.end > time) (lib.attrValues builds);
      waiting = lib.filter (crate: !builds ? ${crate.id}) crates;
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

    in
    if running == [ ] && started == [ ] then
      builds
    else
      tick (time + 1) (builds // lib.listToAttrs started);
in
lib.mapAttrs (_: build: build.start) (tick 0 { })
