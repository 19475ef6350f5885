{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.jvm
    profiles.web
  ];

  owner = "logistics";
  resources.memory = 2048;
  database.enable = true;
  run.preStart = [
    "warehouse migrate"
    "warehouse warm-cache"
  ];
  jvm.properties."pick.strategy" = "wave";
}
