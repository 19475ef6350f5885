{ plat, profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values.motd = if plat.production then "" else "motd staging\n";
    texts."ircd.conf" = "listen 6667\n@motd@limit 200\n";
  };
}
