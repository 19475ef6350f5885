{
  buildPythonPackage,
  httpbin,
  warehouse-client,
}:

buildPythonPackage {
  pname = "pytest-warehouse";
  version = "0.3.1";
  dependencies = [
    httpbin
    warehouse-client
  ];
}
