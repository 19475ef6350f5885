{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values.motd = lib.optionalString (!plat.production) "motd staging\n";
    texts."ircd.conf" = "listen 6667\n@motd@limit 200\n";
  };
}
