{ profiles, ... }:
{
  imports = [ profiles.buckets ];

  owner = "data";
  buckets.named.contracts = {
    keep = true;
    quota = 200;
    stages = [
      {
        class = "cool";
        days = 90;
      }
      {
        class = "frozen";
        days = 1;
      }
    ];
  };
}
