# Each consumer accepts the releases of the base set from `oldest` to `newest`. We want to lock as few
# releases as will serve everyone, and among such choices the newest. Withdrawn releases serve no one.
{ lib, site, ... }:
with lib;
let
  inherit (site.releases) count withdrawn consumers;
  usable = reverseList (subtractLists withdrawn (range 1 count));
  accepts = consumer: release: consumer.oldest <= release && release <= consumer.newest;
  servable = filter (consumer: any (accepts consumer) usable) consumers;

  # Going up, take the newest release of each consumer that is not yet served.
  chosen = foldl' (
    found: consumer:
    if any (accepts consumer) found then
      found
    else
      [ (findFirst (accepts consumer) null usable) ] ++ found
  ) [ ] (sortOn (consumer: consumer.newest) servable);
in
listToAttrs (
  map (consumer: nameValuePair consumer.name (findFirst (accepts consumer) null chosen)) consumers
)
