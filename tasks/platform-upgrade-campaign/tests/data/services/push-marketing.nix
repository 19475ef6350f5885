{
  imports = [ ./push.nix ];

  owner = "messaging";
  replicas = 3;
  alerts.failures.window = 30;
  run.flags.quiet-hours = [
    22
    7
  ];
}
