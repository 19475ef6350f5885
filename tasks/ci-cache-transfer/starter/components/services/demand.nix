{
  description = "Forecasts bookings. It talks to Redis.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "libpq" ];
  tools = [ "protoc" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
    "wheels-plots"
  ];
  extraSources = [ "handbook" ];
  checkInputs = [ "redis" ];
  docInputs = [ "imagemagick" ];

  suites.integration = {
    peers = [ "emissions" ];
    inputs = [ "redis" ];
  };
}
