{ profiles, ... }:
{
  imports = [
    profiles.web
    ../common/egress.nix
    profiles.oncall
  ];

  owner = "identity";
  sharedSecrets = [ "sms" ];
  log.redact = [ "otp" ];
  env.WINDOW = 1;
  oncall = {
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
  };
}
