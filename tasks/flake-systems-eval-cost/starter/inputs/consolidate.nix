# Each consumer accepts the releases of the base set from `oldest` to `newest`. We want to lock as few
# releases as will serve everyone, and among such choices the newest. Withdrawn releases serve no one.
{ lib, site, ... }:
let
  inherit (site.releases) count withdrawn consumers;
  usable = lib.reverseList (lib.subtractLists withdrawn (lib.range 1 count));
  accepts = consumer: release: consumer.oldest <= release && release <= consumer.newest;
  servable = lib.filter (consumer: lib.any (accepts consumer) usable) consumers;

  choices =
    size: releases:
    if size == 0 then
      [ [ ] ]
    else if releases == [ ] then
      [ ]
    else
      map (rest: [ (lib.head releases) ] ++ rest) (choices (size - 1) (lib.tail releases))
      ++ choices size (lib.tail releases);
  servesAll = choice: lib.all (consumer: lib.any (accepts consumer) choice) servable;
  fewest = size: lib.findFirst servesAll (fewest (size + 1)) (choices size usable);
  chosen = fewest 0;
in
lib.listToAttrs (
  map (
    consumer: lib.nameValuePair consumer.name (lib.findFirst (accepts consumer) null chosen)
  ) consumers
)
