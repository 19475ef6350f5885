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
  resources.memory = site.memoryMb + 1600;
  env.OFF_HEAP_MB = config.resources.memory - config.jvm.heap;
}
