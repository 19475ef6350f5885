{ site, ... }:
import ../with-v4.nix {
  owner = "identity";
  ports.ldaps = 636;
  volumes.data = { };
  backup = {
    interval = 21600;
    keep = 4 * site.retentionDays;
  };
  env.BASE_DN = "dc=${builtins.replaceStrings [ "." ] [ ",dc=" ] site.domain}";
}
