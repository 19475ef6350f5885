{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named.models = {
    quota = 50 * site.scale;
    stages = [
      {
        class = "hot";
        days = site.retentionDays;
      }
    ];
  };
  env.QUOTA_GB = config.buckets.named.models.quota;
}
