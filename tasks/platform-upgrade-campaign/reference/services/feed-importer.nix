{ profiles, ... }:
{
  imports = [
    profiles.autoscale
    ../common/consumer.nix
  ];

  owner = "search";
  autoscale = {
    settle = {
      up = "2m";
      down = "10m";
    };
    toZero = false;
    extra = 11;
  };
}
