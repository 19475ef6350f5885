{ buildPythonPackage }:

buildPythonPackage {
  pname = "idna";
  version = "3.7";
}
