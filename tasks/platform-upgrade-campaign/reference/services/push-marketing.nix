{
  imports = [ ./push.nix ];

  owner = "messaging";
  replicas = 3;
  alerts.failures.window = 1800000;
  run.flags.quiet-hours = [
    22
    7
  ];
}
