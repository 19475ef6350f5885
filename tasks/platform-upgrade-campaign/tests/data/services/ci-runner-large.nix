{ plat, ... }:
{
  imports = [ ./ci-runner.nix ];

  owner = "infrastructure";
  resources = {
    memory = plat.gigabytes 16;
    cpu = 800;
  };
  volumes.state = {
    size = 100;
    backup = false;
  };
}
