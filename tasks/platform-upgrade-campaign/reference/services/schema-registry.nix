{ plat, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.jvm
    profiles.web
  ];

  owner = "data";
  jvm.properties."registry.id" = "%n-%r";
  needs = [ "broker" ];
  ports.stats = plat.port 92;
}
