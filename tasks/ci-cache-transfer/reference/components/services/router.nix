{
  description = "Plans voyages. It talks to a reverse proxy and PostGIS.";
  language = "cpp";
  dependsOn = [ "routing-core" ];
  libraries = [
    "opencv"
    "protobuf"
  ];
  tools = [ "bison" ];
  runtime = [ "tide-tables" ];
  docInputs = [ "pandoc" ];

  suites.integration = {
    peers = [ "tracking-api" ];
    inputs = [
      "nginx"
      "postgis"
    ];
    sources = [ "fixtures" ];
  };

  suites.bench = {
    inputs = [ "charts-baltic" ];
  };
}
