{ profiles, ... }:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named.raw-events = {
    expires = 365;
    stages = [
      {
        class = "cool";
        days = 7;
      }
      {
        class = "frozen";
        days = 30;
      }
    ];
  };
}
