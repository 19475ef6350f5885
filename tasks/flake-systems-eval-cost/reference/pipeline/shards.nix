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
      durations = lib.catAttrs "seconds" tests;
      # One number holds both the count of full shards and the load of the open one.
      fits =
        limit:
        lib.foldl' (
          used: next:
          let
            end = (used + limit - 1) / limit * limit;
          in
          if used + next <= end then used + next else end + next
        ) 0 durations <= count * limit;
      search =
        low: high:
        let
          middle = (low + high) / 2;
        in
        if low >= high then
          low
        else if fits middle then
          search low middle
        else
          search (middle + 1) high;
      lowest = limit: search limit (limit + slowest + 1);
    in
    map (run: {
      from = (lib.head run).name;
      seconds = seconds run;
    }) (fill (lowest (lib.max slowest (seconds tests / count))) tests);
in
lib.mapAttrs (_: shard) site.suites
