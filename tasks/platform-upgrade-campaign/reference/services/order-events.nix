{ profiles, site, ... }:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared.orders = {
    partitions = 9 / builtins.length site.zones + 1;
    perZone = true;
    retention = 86400000 * site.retentionDays;
  };
}
