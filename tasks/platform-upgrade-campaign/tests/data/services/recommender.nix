{
  config,
  plat,
  site,
  ...
}:
{
  imports = [ ../common/consumer.nix ];

  owner = "storefront";
  resources.memory = plat.gigabytes site.scale;
  run.flags.threads = config.run.workers;
  env.MODEL_DIR = "/opt/models/${site.region}";
}
