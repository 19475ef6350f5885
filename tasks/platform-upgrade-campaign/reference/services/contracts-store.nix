{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.buckets
  ];

  owner = "data";
  buckets.named.contracts = {
    oldVersions = 9;
    quota = 200;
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
