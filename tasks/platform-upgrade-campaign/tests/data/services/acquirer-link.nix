{ profiles, ... }:
{
  imports = [ profiles.retry ];

  owner = "payments";
  retry = {
    count = 5;
    first = 2;
    factor = 3;
  };
  env.ACQUIRER = "adyx";
}
