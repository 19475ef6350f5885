{ config, profiles, ... }:
{
  imports = [
    ./acquirer-link.nix
    profiles.objectives
  ];

  owner = "payments";
  retry.cap = 600;
  objectives.availability = "99.5";
  env.ATTEMPTS = config.retry.count + 1;
}
