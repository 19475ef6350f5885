self: {
  timeout = self.callPackage (
    { buildPythonPackage, pytest }:
    buildPythonPackage {
      pname = "pytest-timeout";
      version = "2.3.1";
      dependencies = [ pytest ];
    }
  ) { };

  httpbin = self.callPackage (
    {
      buildPythonPackage,
      requests,
      timeout,
    }:
    buildPythonPackage {
      pname = "pytest-httpbin";
      version = "2.0.0";
      dependencies = [
        requests
        timeout
      ];
    }
  ) { };
}
