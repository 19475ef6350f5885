{
  description = "Predicts arrivals. It talks to PostgreSQL 16.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "netcdf" ];
  tools = [ "cmake" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
    "wheels-plots"
  ];
  runtime = [
    "models-eta"
    "wheels-torch"
  ];

  suites.integration = {
    inputs = [ "postgres-16" ];
  };

  suites.bench = {
    inputs = [ "ffmpeg-headless" ];
  };
}
