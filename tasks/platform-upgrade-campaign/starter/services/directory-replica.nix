{
  imports = [ ./directory.nix ];

  owner = "identity";
  volumes.journal = { };
  needs = [ "directory" ];
  run.flags.read-only = true;
}
