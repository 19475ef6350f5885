{
  config,
  plat,
  site,
  ...
}:
{
  imports = [ ../common/traced.nix ];

  owner = "infrastructure";
  http.port = 8080;
  volumes.cache = {
    size = plat.gigabytes 4 * site.scale;
    backup = false;
  };
  run.flags.storage = "file,${toString (4 * site.scale)}G";
}
