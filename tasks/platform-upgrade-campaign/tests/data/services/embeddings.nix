{ site, ... }:
{
  owner = "search";
  placement.avoid = [ (builtins.head site.zones) ];
  resources.memory = 6144;
  labels.accelerator = "nvidia/t4";
  env.BATCH = 32 * site.scale;
}
