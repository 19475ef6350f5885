{ profiles, site, ... }:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared.orders = {
    partitions = 10;
    hours = 24 * site.retentionDays;
  };
}
