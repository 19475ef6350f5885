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
  database.name = "bounce_handler";
  run.preStart = lib.optional (!plat.production) "bounces seed";
}
