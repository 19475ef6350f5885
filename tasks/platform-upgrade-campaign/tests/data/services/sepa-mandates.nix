{ plat, profiles, ... }:
{
  imports = [
    profiles.retry
    ../common/pci.nix
  ];

  owner = "payments";
  retry = {
    first = plat.minutes 2;
    count = plat.byTier 6 2;
  };
}
