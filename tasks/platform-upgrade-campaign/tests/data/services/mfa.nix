{ profiles, ... }:
{
  imports = [
    profiles.web
    ../common/egress.nix
  ];

  owner = "identity";
  secrets = [ "shared/sms" ];
  log.redact = [ "otp" ];
  env.WINDOW = 1;
}
