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
  # The shards, last first. Each has the name of its first test, and the seconds of all.
  fill =
    limit:
    lib.foldl' (
      shards: test:
      let
        open = lib.head shards;
        seconds = open.seconds + test.seconds;
      in
      if shards != [ ] && seconds <= limit then
        [ (open // { inherit seconds; }) ] ++ lib.tail shards
      else
        [ test ] ++ shards
    ) [ ];

  shard =
    { tests, count }:
    let
      slowest = lib.foldl' lib.max 0 (map (test: test.seconds) tests);
      least = lib.max slowest (seconds tests / count);
      lowest =
        low: high:
        let
          limit = (low + high) / 2;
        in
        if low >= high then
          low
        else if lib.length (fill limit tests) <= count then
          lowest low limit
        else
          lowest (limit + 1) high;
    in
    lib.reverseList (
      map (run: {
        from = run.name;
        seconds = run.seconds;
      }) (fill (lowest least (least + slowest + 1)) tests)
    );
in
lib.mapAttrs (_: shard) site.suites
