{ buildPythonPackage }:

buildPythonPackage {
  pname = "pytest";
  version = "8.2.2";
}
