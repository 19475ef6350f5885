{ plat, profiles, ... }:
{
  imports = [ profiles.templates ];

  owner = "messaging";
  templates = {
    values = {
      tls = plat.production;
      relays = [
        "mx1"
        "mx2"
      ];
    };
    texts."main.cf" = "smtp_use_tls = @tls@\nrelayhost = @relays@";
  };
}
