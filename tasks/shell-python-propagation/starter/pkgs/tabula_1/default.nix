{ buildPythonPackage }:

buildPythonPackage {
  pname = "tabula";
  version = "1.8";
  src = ./.;
}
