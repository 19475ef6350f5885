{
  config,
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "messaging";
  ports.admin = plat.port 112;
  health.path = "/status";
  health.port = config.ports.admin;
  log.redact =
    lib.optionals plat.production [
      "body"
      "subject"
    ]
    ++ [
      "password"
      "token"
    ];
}
