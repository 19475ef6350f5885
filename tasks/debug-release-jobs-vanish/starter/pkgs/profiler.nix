{
  lib,
  platform,
  mkPackage,
}:
let
  releases.x86_64-linux = {
    version = "11.2";
    url = "https://downloads.example.org/profiler-11.2-x86_64.tar.gz";
  };
  release = releases.${platform.system};
in
mkPackage {
  pname = "profiler";
  inherit (release) version url;
  meta.platforms = lib.attrNames releases;
}
