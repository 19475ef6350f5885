{
  imports = [ ./directory.nix ];

  owner = "identity";
  volumes.journal = {
    backup = true;
  };
  needs = [ "directory" ];
  run.flags.read-only = true;
  run.user = "directory-replica";
}
