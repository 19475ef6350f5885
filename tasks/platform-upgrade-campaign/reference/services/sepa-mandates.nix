{ plat, profiles, ... }:
{
  imports = [
    profiles.retry
    ../common/pci.nix
  ];

  owner = "payments";
  retry = {
    first = plat.minutes 2;
    attempts = if plat.production then 7 else 3;
    cap = "1m";
    budget = "1h";
  };
}
