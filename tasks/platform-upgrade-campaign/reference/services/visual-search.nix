{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.jvm
    ../common/traced.nix
  ];

  owner = "search";
  resources.memory = (site.memoryMb + 1600) * 1048576;
  jvm.heapPercent = 75;
  env.OFF_HEAP_MB = (config.resources.memory - config.jvm.heap) / 1048576;
}
