{
  lib,
  buildPythonPackage,
  python,
  requests,
  python3Packages,
  withCompression ? lib.versionAtLeast python.pythonVersion "3.11",
}:

buildPythonPackage {
  pname = "httpie";
  version = "3.2.2";
  dependencies = [ requests ] ++ lib.optional withCompression python3Packages.zstd;
}
