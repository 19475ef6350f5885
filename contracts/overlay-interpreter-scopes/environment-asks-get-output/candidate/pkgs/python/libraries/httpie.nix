{
  lib,
  buildPythonPackage,
  python,
  requests,
  zstd,
  withCompression ? lib.versionAtLeast python.pythonVersion "3.11",
}:

buildPythonPackage {
  pname = "httpie";
  version = "3.2.2";
  dependencies = [ requests ] ++ lib.optional withCompression zstd;
}
