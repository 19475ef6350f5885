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
  buckets.named.footage = {
    expires = site.retentionDays + (if plat.production then 62 else 2);
  };
  buckets.named.footage.stages = [
    {
      class = "cool";
      days = 2;
    }
  ]
  ++ lib.optional plat.production {
    class = "frozen";
    days = site.retentionDays + 2;
  };
}
