{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split.backends = {
    control = 100 - 100 / (site.scale + 1);
    trial = 100 / (site.scale + 1);
  };
  env.TRIAL_WEIGHT = 1;
}
