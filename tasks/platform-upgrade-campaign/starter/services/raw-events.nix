{ profiles, ... }:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named.raw_events = {
    stages = [
      {
        class = "hot";
        days = 7;
      }
      {
        class = "cool";
        days = 23;
      }
      {
        class = "frozen";
        days = 335;
      }
    ];
  };
}
