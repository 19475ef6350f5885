{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.worker
  ];

  owner = "messaging";
  database.enable = true;
  run.preStart = lib.optional (!plat.production) "bounces seed";
}
