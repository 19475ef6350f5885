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
  tools = [ "cuda-nvcc" ];
  checkInputs = [ "charts-baltic" ];

  suites.integration = {
    peers = [ "ais-ingest" ];
    inputs = [
      "postgis"
      "elasticmq"
    ];
  };
}
