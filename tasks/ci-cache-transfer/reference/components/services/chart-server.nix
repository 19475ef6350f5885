{
  description = "Serves nautical charts. It talks to PostGIS and a Kafka broker.";
  language = "cpp";
  dependsOn = [
    "raster"
    "geodesy"
  ];
  libraries = [ "grpc" ];
  tools = [ "swig" ];
  runtime = [ "fonts-latin" ];

  suites.integration = {
    inputs = [
      "kafka"
      "postgis"
    ];
  };
}
