{ plat, ... }:
{
  imports = [ ./search-node.nix ];

  owner = "search";
  volumes.data.backup = plat.production;
  backup = {
    interval = 28800;
    keep = 21;
  };
  jvm.properties."node.role" = "cold";
}
