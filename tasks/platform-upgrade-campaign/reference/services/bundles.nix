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
  resources.memory = 33554432 * (config.run.workers + 2);
  env.WORKERS = config.run.workers;
}
