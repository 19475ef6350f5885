{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named.footage.stages = [
    {
      class = "hot";
      days = 2;
    }
    {
      class = "cool";
      days = site.retentionDays;
    }
  ]
  ++ lib.optional plat.production {
    class = "frozen";
    days = 60;
  };
}
