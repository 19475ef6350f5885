# Tests share fixtures with their neighbours, so a shard is a run of the list. Shards are filled in
# turn, up to the lowest limit with which there are enough of them.
{
  lib,
  util,
  site,
  ...
}:
let
  seconds = tests: util.sets.sum (map (test: test.seconds) tests);
  fill =
    limit:
    lib.foldl' (
      shards: test:
      if shards != [ ] && seconds (lib.last shards) + test.seconds <= limit then
        lib.init shards ++ [ (lib.last shards ++ [ test ]) ]
      else
        shards ++ [ [ test ] ]
    ) [ ];

  shard =
    { tests, count }:
    let
      slowest = lib.foldl' lib.max 0 (map (test: test.seconds) tests);
      lowest = limit: if lib.length (fill limit tests) <= count then limit else lowest (limit + 1);
    in
    map (run: {
      from = (lib.head run).name;
      seconds = seconds run;
    }) (fill (lowest (lib.max slowest (seconds tests / count))) tests);
in
lib.mapAttrs (_: shard) site.suites
