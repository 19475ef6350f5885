{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "messaging";
  ports.admin = plat.port 112;
  health.path = "/status";
  log.redact = lib.optionals plat.production [
    "body"
    "subject"
  ];
}
