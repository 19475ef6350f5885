{
  description = "Great circles, datums and projections.";
  language = "cpp";
  dependsOn = [ "keel" ];
  libraries = [
    "grpc"
    "protobuf"
  ];

  suites.bench = {
    inputs = [ "geoip" ];
  };
}
