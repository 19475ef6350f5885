{ plat, profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values.motd = if plat.production then "" else "motd staging";
    texts."ircd.conf" = "listen 6667\n@motd@\nlimit 200\n";
  };
}
