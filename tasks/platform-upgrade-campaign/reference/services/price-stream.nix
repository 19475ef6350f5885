{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.topics
    { topics.declared.offers.namespace = "storefront"; }
  ];

  owner = "data";
  topics.declared = lib.genAttrs [ "prices" "offers" ] (_: {
    partitions = site.scale * builtins.length site.zones;
  });
}
