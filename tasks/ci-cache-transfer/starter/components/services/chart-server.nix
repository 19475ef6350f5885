{
  description = "Serves nautical charts. It talks to PostGIS and a Kafka broker.";
  language = "cpp";
  dependsOn = [
    "raster"
    "geodesy"
  ];
  libraries = [
    "boost"
    "grpc"
  ];
  tools = [ "swig" ];
  runtime = [ "fonts-all" ];

  suites.integration = {
    peers = [ "gate" ];
    inputs = [
      "kafka"
      "postgis"
    ];
  };
}
