{ plat, ... }:
{
  imports = [ ./search-node.nix ];

  owner = "search";
  volumes.data.backup = plat.production;
  backup = {
    everyHours = 8;
    keep = 7;
  };
  jvm.properties."node.role" = "cold";
}
