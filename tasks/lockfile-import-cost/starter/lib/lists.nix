{ lib, ... }:
{
  sum = lib.foldl' builtins.add 0;
  maximum = lib.foldl' lib.max 0;
  sorted = lib.sort lib.lessThan;

  # The first item with a key wins.
  indexBy = keyOf: items: lib.listToAttrs (map (item: lib.nameValuePair (keyOf item) item) items);

  # Each two items once, in their order.
  pairs =
    items:
    lib.concatLists (
      lib.imap1 (index: first: map (second: { inherit first second; }) (lib.drop index items)) items
    );
}
