{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.buckets
  ];

  owner = "data";
  buckets.named.models = {
    quota = 50 * site.scale;
    expires = site.retentionDays;
  };
  env.QUOTA_GB = config.buckets.named.models.quota;
}
