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
    map (team: lib.nameValuePair "tmp-${team}" { quota = lib.mkIf plat.production "500G"; }) [
      "data"
      "search"
    ]
  );
}
