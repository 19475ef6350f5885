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
    "wheels-torch-cuda"
    "ffmpeg-full"
  ];
  checkInputs = [ "tide-tables" ];

  suites.integration = {
    inputs = [
      "mailpit"
      "nginx"
      "postgres-16"
    ];
  };

  suites.bench = {
    inputs = [
      "ffmpeg-full"
      "geoip"
    ];
    sources = [ "fixtures" ];
  };
}
