{ site, ... }:
{
  owner = "identity";
  ports.ldaps = 636;
  volumes.data = { };
  backup = {
    interval = "6h";
    keep = site.retentionDays * 4;
  };
  env.BASE_DN = "dc=${builtins.replaceStrings [ "." ] [ ",dc=" ] site.domain}";
}
