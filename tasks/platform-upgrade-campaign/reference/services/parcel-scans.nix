{ profiles, ... }:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared.scans = {
    retention = "2d";
  };
  topics.declared."scans.dead" = {
    perZone = false;
    retention = "14d";
  };
}
