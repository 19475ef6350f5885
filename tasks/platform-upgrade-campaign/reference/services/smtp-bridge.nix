{ plat, profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values = {
      tls = if plat.production then "yes" else "no";
      relays = "mx1, mx2";
    };
    texts."main.cf" = "smtp_use_tls = @tls@\nrelayhost = @relays@\n";
  };
}
