{ site, ... }:
{
  owner = "identity";
  ports.ldaps = 636;
  volumes.data = { };
  backup = {
    everyHours = 6;
    keep = site.retentionDays;
  };
  env.BASE_DN = "dc=${builtins.replaceStrings [ "." ] [ ",dc=" ] site.domain}";
}
