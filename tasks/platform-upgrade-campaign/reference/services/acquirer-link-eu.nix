{
  config,
  lib,
  profiles,
  ...
}:
{
  imports = [
    ./acquirer-link.nix
    profiles.objectives
  ];

  owner = "payments";
  retry.cap = lib.mkForce "10m";
  objectives.errorsPerMillion = 5000;
  env.ATTEMPTS = config.retry.attempts;
}
