{ buildPythonPackage }:

buildPythonPackage {
  pname = "tabula";
  version = "2.0";
  src = ./.;
}
