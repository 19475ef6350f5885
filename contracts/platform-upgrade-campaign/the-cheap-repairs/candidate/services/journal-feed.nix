{ config, profiles, ... }:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared = {
    entries = {
      perZone = false;
    };
    balances = { };
  };
  env.READERS = 6;
}
