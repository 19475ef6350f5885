{
  description = "Imports forecasts. It talks to a reverse proxy.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "netcdf" ];
  tools = [
    "protoc"
    "swig"
  ];
  vendored = [
    "wheels-core"
    "wheels-plots"
  ];
  runtime = [ "git-full" ];
  extraSources = [ "fixtures" ];
  checkInputs = [ "weather-grib" ];
  docInputs = [ "plantuml" ];

  suites.integration = {
    peers = [ "manifests" ];
    inputs = [ "nginx" ];
  };
}
