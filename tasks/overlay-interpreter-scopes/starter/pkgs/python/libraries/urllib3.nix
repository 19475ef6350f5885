{ buildPythonPackage, idna }:

buildPythonPackage {
  pname = "urllib3";
  version = "2.2.1";
  dependencies = [ idna ];
}
