{ plat, ... }:
{
  imports = [ ./ci-runner.nix ];

  owner = "infrastructure";
  resources = {
    memory = plat.gigabytes 16;
    milliCpu = 8000;
  };
  volumes.state = {
    size = 100;
    backup = false;
  };
}
