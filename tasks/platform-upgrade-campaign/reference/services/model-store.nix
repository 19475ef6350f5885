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
    quota = 50000000000 * site.scale;
    expires = site.retentionDays;
  };
  env.QUOTA_GB = 50 * site.scale;
}
