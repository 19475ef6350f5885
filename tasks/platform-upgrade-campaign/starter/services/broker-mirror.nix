{ plat, ... }:
{
  imports = [
    ./broker.nix
    ../common/mesh.nix
  ];

  owner = "data";
  jvm.properties."mirror.source" = plat.regionalHost "broker";
}
