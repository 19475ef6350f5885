{ mkPackage }:

mkPackage {
  pname = "zlib";
  version = "1.3.1";
}
