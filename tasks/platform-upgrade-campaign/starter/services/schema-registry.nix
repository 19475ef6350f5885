{ plat, profiles, ... }:
{
  imports = [
    profiles.jvm
    profiles.web
  ];

  owner = "data";
  jvm.properties."registry.id" = "%n-%r";
  needs = [ "broker" ];
  ports.metrics = plat.port 92;
}
