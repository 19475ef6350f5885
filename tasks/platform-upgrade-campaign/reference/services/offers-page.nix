{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split.backends = {
    control = site.scale;
    trial = 1;
  };
  env.TRIAL_WEIGHT = config.split.backends.trial;
}
