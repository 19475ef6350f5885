{ profiles, ... }:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named.contracts = {
    oldVersions = 9;
    quota = "200G";
    stages = [
      {
        class = "cool";
        days = 0;
      }
      {
        class = "frozen";
        days = 90;
      }
    ];
  };
}
