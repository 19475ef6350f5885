{ profiles, ... }:
{
  imports = [
    profiles.web
    ../common/egress.nix
  ];

  owner = "identity";
  sharedSecrets = [ "sms" ];
  log.redact = [
    "otp"
    "password"
    "token"
  ];
  env.WINDOW = 1;
}
