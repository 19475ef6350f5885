{
  config,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.jvm
  ];

  owner = "data";
  ports.kafka = 9092;
  resources.memory = site.memoryMb * 2;
  jvm.heap = config.resources.memory / 4;
  volumes.log = {
    size = 500;
    backup = false;
  };
  run.stopTimeout = plat.minutes 5;
}
