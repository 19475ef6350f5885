{
  description = "Estimates waiting times. It talks to object storage and single sign-on.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [
    "netcdf"
    "onnx"
  ];
  tools = [ "cmake" ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  runtime = [ "postgres-15" ];
  checkInputs = [ "charts-world" ];

  suites.integration = {
    peers = [
      "geofence"
      "webhooks"
    ];
    inputs = [
      "keycloak"
      "localstack"
    ];
  };
}
