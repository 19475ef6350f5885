{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named = lib.listToAttrs (
    map (team: lib.nameValuePair "tmp_${team}" { quota = plat.byTier 500 null; }) [
      "data"
      "search"
    ]
  );
}
