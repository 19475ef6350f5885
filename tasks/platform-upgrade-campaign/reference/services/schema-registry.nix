{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.jvm
    profiles.web
  ];

  owner = "data";
  jvm.properties."registry.id" = "{service}-${site.region}";
  needs = [ "broker" ];
  ports.metrics = plat.port 92;
  metrics.enable = false;
}
