{
  description = "Forecasts bookings. It talks to Redis.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "libpq" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
    "wheels-plots"
  ];
  checkInputs = [ "redis" ];
  docInputs = [ "imagemagick" ];

  suites.integration = {
    peers = [ "emissions" ];
    inputs = [ "redis" ];
  };
}
