{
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

  owner = "search";
  resources.memory = plat.gigabytes (2 + site.scale);
  ports.transport = plat.portRange 9300 9303;
  volumes.data.size = 100 * site.scale;
}
