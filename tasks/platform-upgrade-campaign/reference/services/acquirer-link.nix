{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.retry
  ];

  owner = "payments";
  retry = {
    count = 5;
    first = 2;
    growth = 200;
  };
  env.ACQUIRER = "adyx";
}
