{ profiles, ... }:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named.raw-events = {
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
    expires = 365;
  };
}
