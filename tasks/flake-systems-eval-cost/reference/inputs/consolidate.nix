# Each consumer accepts the releases of the base set from `oldest` to `newest`. We want to lock as few
# releases as will serve everyone, and among such choices the newest. Withdrawn releases serve no one.
{ lib, site, ... }:
let
  inherit (site.releases) count withdrawn consumers;
  usable = lib.reverseList (lib.subtractLists withdrawn (lib.range 1 count));
  accepts = consumer: release: consumer.oldest <= release && release <= consumer.newest;
  servable = lib.filter (consumer: lib.any (accepts consumer) usable) consumers;

  # The newest release of whoever must be served first is never a worse choice than another.
  chosen =
    lib.foldl'
      (found: consumer: if lib.any (accepts consumer) found then found else [ consumer.last ] ++ found)
      [ ]
      (
        lib.sort (a: b: a.last < b.last) (
          map (consumer: consumer // { last = lib.findFirst (accepts consumer) null usable; }) servable
        )
      );
in
lib.listToAttrs (
  map (
    consumer: lib.nameValuePair consumer.name (lib.findFirst (accepts consumer) null chosen)
  ) consumers
)
