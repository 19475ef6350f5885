{
  description = "Receives ships' positions. It talks to PostgreSQL.";
  language = "cpp";
  dependsOn = [
    "nmea"
    "geodesy"
  ];
  libraries = [
    "eigen"
    "netcdf"
  ];
  runtime = [ "perl" ];
  checkInputs = [
    "ais-replay"
    "locales-all"
  ];

  suites.integration = {
    peers = [ "rail" ];
    inputs = [
      "nginx"
      "postgres-16"
    ];
  };

  suites.vm = {
    peers = [
      "exports"
      "manifests"
    ];
    inputs = [
      "keycloak"
      "postgres-jit"
    ];
    sources = [ "fixtures" ];
  };
}
