{
  imports = [ ../common/egress.nix ];

  owner = "identity";
  run.restart = "on-failure";
  jobs.full = {
    command = [
      "scim"
      "sync"
      "--all"
    ];
    weekday = 6;
    deadline = "3h";
  };
}
