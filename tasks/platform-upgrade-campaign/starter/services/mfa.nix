{ profiles, ... }:
{
  imports = [
    profiles.web
    ../common/egress.nix
    profiles.oncall
  ];

  owner = "identity";
  secrets = [ "shared/sms" ];
  log.redact = [ "otp" ];
  env.WINDOW = 1;
  oncall = {
    repeat = 1;
    levels = [
      {
        who = [
          "primary"
          "backup"
        ];
        wait = 10;
      }
    ];
  };
}
