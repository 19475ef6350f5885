{ config, profiles, ... }:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared = {
    entries = {
      partitions = 6;
      ordered = true;
    };
    balances = { };
  };
  env.READERS = config.topics.declared.entries.partitions;
}
