{ profiles, ... }:
{
  imports = [ profiles.retry ];

  owner = "payments";
  retry = {
    attempts = 6;
    first = "2s";
    growth = 200;
    cap = "1m";
  };
  env.ACQUIRER = "adyx";
}
