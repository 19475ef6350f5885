{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    ../common/mesh.nix
  ];

  owner = "storefront";
  run.workers = site.scale;
  resources.memory = 32 * config.run.workers;
  env.WORKERS = config.run.workers;
}
