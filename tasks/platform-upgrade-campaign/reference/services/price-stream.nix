{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared = lib.genAttrs [ "prices" "offers" ] (name: {
    partitions = site.scale * builtins.length site.zones;
    namespace = lib.mkIf (name == "offers") "storefront";
  });
}
