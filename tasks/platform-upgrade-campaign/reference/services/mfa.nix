{ profiles, ... }:
{
  imports = [
    profiles.web
    ../common/egress.nix
    profiles.oncall
  ];

  owner = "identity";
  sharedSecrets = [ "sms" ];
  log.redact = [
    "otp"
    "password"
    "token"
  ];
  env.WINDOW = 1;
  oncall = {
    rounds = 1;
    levels =
      map
        (wait: {
          who = [
            "primary"
            "backup"
          ];
          inherit wait;
        })
        [
          0
          10
        ];
    phoneFrom = 10;
  };
}
