{ profiles, ... }:
{
  imports = [
    profiles.jvm
    profiles.web
  ];

  owner = "logistics";
  resources.memory = "2Gi";
  database.enable = true;
  run.preStart = [
    "warehouse migrate"
    "warehouse warm-cache"
  ];
  jvm.properties."pick.strategy" = "wave";
}
