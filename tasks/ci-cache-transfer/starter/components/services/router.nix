{
  description = "Plans voyages. It talks to a reverse proxy and PostGIS.";
  language = "cpp";
  dependsOn = [ "routing-core" ];
  libraries = [
    "opencv"
    "protobuf"
  ];
  tools = [
    "bison"
    "thrift"
    "ccache"
  ];
  runtime = [ "tide-tables" ];
  extraSources = [ "config" ];
  checkInputs = [
    "locales-all"
    "redis"
  ];
  docInputs = [ "pandoc" ];

  suites.integration = {
    peers = [ "tracking-api" ];
    inputs = [
      "nginx"
      "postgis"
      "redpanda"
    ];
    sources = [ "fixtures" ];
  };

  suites.bench = {
    inputs = [ "charts-world" ];
    sources = [ "fixtures" ];
  };
}
