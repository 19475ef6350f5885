{ profiles, ... }:
{
  imports = [
    profiles.autoscale
    ../common/consumer.nix
  ];

  owner = "search";
  autoscale = {
    cooldown = 2;
    max = 12;
  };
}
