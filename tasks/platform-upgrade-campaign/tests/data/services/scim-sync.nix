{
  imports = [ ../common/egress.nix ];

  owner = "identity";
  run.restart = "failure";
  jobs.full = {
    command = [
      "scim"
      "sync"
      "--all"
    ];
    weekday = 0;
    deadline = 180;
  };
}
