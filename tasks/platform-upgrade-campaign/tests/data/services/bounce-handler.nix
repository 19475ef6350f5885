{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "messaging";
  database.enable = true;
  run.preStart = lib.optionalString (!plat.production) "bounces seed";
}
