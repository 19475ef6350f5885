{
  description = "Warns of close approaches. It talks to a work queue and PostGIS.";
  language = "cpp";
  dependsOn = [
    "nmea"
    "geodesy"
  ];
  libraries = [
    "eigen"
    "icu"
  ];
  tools = [
    "cuda-nvcc"
    "thrift"
  ];
  runtime = [ "git-full" ];
  extraSources = [ "config" ];
  checkInputs = [ "charts-world" ];

  suites.integration = {
    peers = [
      "ais-ingest"
      "manifests"
    ];
    inputs = [
      "localstack"
      "minio"
      "postgis"
    ];
  };
}
