{ plat, ... }:
{
  imports = [ ./search-node.nix ];

  owner = "search";
  volumes.data.backup = plat.production;
  backup = {
    interval = "8h";
    keep = 21;
  };
  jvm.properties."node.role" = "cold";
}
