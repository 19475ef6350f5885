{ buildPythonPackage, zstd }:

buildPythonPackage {
  pname = "zstd";
  version = "1.5.5.1";
  buildInputs = [ zstd ];
}
