{ site, ... }:
{
  owner = "search";
  placement.zones = builtins.tail site.zones;
  resources.memory = "6Gi";
  labels.accelerator = "nvidia.t4";
  env.BATCH = 32 * site.scale;
}
