{
  description = "Issues bills of lading. It talks to PostgreSQL and object storage.";
  language = "rust";
  dependsOn = [ "seal" ];
  libraries = [ "proj" ];
  tools = [
    "flatc"
    "protoc"
  ];
  vendored = [
    "crates-core"
    "crates-data"
    "crates-web"
  ];
  runtime = [
    "fonts-all"
    "imagemagick"
  ];
  extraSources = [
    "proto"
    "handbook"
  ];
  checkInputs = [ "weather-grib" ];

  suites.integration = {
    peers = [
      "geofence"
      "scanner"
    ];
    inputs = [
      "localstack"
      "postgres-15"
    ];
  };
}
