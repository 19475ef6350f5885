{
  buildPythonPackage,
  idna,
  urllib3,
}:

buildPythonPackage {
  pname = "requests";
  version = "2.32.3";
  dependencies = [
    idna
    urllib3
  ];
}
