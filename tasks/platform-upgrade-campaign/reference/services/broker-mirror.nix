{ plat, site, ... }:
{
  imports = [
    ./broker.nix
    ../common/mesh.nix
  ];

  owner = "data";
  resources.memory = (2 * site.memoryMb + 64) * 1048576;
  jvm.properties."mirror.source" = plat.regionalHost "broker";
}
