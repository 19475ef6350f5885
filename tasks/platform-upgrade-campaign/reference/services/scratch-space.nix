{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.buckets
  ];

  owner = "data";
  buckets.named = lib.listToAttrs (
    map (team: lib.nameValuePair "tmp-${team}" { quota = plat.byTier 500 0; }) [
      "data"
      "search"
    ]
  );
}
