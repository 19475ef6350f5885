{ buildPythonPackage, tabula }:

buildPythonPackage {
  pname = "sheets";
  version = "3.1";
  src = ./.;
  propagatedBuildInputs = [ tabula ];
}
