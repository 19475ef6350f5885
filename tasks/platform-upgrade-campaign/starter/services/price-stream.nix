{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared = lib.genAttrs [ "prices" "storefront.offers" ] (_: {
    partitions = site.scale * builtins.length site.zones - 1;
  });
}
