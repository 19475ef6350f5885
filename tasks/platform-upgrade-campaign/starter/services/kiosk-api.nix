{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.tls
  ];

  owner = "infrastructure";
  http.aliases = [ "tills.example.com" ];
  tls.oldest = "1.1";
}
