{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.jvm ];

  owner = "search";
  resources.memory = plat.gigabytes (2 + site.scale);
  jvm.heapPercent = 75;
  ports.transport = plat.portRange 9300 4;
  volumes.data.size = plat.gigabytes 100 * site.scale;
}
