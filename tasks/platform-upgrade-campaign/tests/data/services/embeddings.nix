{ profiles, site, ... }:
{
  imports = [ profiles.buckets ];

  owner = "search";
  placement.avoid = [ (builtins.head site.zones) ];
  resources.memory = 6144;
  labels.accelerator = "nvidia/t4";
  env.BATCH = 32 * site.scale;
  buckets.named.vectors = {
    stages = [
      {
        class = "cool";
        days = 14;
      }
      {
        class = "hot";
        days = 1;
      }
    ];
    quota = 2;
  };
}
