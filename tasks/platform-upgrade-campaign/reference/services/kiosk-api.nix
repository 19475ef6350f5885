{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.tls
  ];

  owner = "infrastructure";
  http.aliases = [ "tills.example.com" ];
  tls.aliases = false;
  tls.policy = "legacy";
  tls.without = [ "1.0" ];
}
