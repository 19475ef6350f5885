{ profiles, ... }:
{
  imports = [
    profiles.jvm
    profiles.web
  ];

  owner = "logistics";
  resources.memory = 2048;
  database.enable = true;
  run.preStart = "warehouse migrate\nwarehouse warm-cache";
  jvm.properties."pick.strategy" = "wave";
}
