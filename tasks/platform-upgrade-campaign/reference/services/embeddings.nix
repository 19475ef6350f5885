{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.buckets
  ];

  owner = "search";
  placement.zones = builtins.tail site.zones;
  resources.memory = 6144;
  labels.accelerator = "nvidia.t4";
  env.BATCH = 32 * site.scale;
  buckets.named.vectors = {
    stages = [
      {
        class = "cool";
        days = 0;
      }
    ];
    expires = 15;
    quota = 2;
  };
}
