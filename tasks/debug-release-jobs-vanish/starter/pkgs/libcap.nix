{ mkPackage }:

mkPackage {
  pname = "libcap";
  version = "2.70";
  meta.platforms = [ { kernel = "linux"; } ];
}
