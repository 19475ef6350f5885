{
  description = "Estimates waiting times. It talks to object storage and single sign-on.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "netcdf" ];
  tools = [ "cmake" ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  checkInputs = [ "charts-world" ];

  suites.integration = {
    peers = [ "geofence" ];
    inputs = [
      "keycloak"
      "minio"
    ];
  };
}
