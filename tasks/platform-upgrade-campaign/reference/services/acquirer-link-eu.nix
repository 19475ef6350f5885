{ config, profiles, ... }:
{
  imports = [
    ./acquirer-link.nix
    profiles.objectives
  ];

  owner = "payments";
  retry.cap = 600;
  objectives.errors = 5000;
  env.ATTEMPTS = config.retry.count + 1;
}
