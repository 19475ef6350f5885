{
  config,
  plat,
  site,
  ...
}:
{
  owner = "storefront";
  http.port = plat.port 31;
  resources.memory = 201326592 * site.scale;
  run.flags.formats = "webp,avif";
  volumes.cache = {
    size = plat.gigabytes (if plat.production then 40 else 5);
    backup = false;
  };
}
