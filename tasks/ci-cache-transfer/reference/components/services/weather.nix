{
  description = "Imports forecasts. It talks to a reverse proxy.";
  language = "python";
  dependsOn = [ "sextant" ];
  tools = [ "gfortran" ];
  vendored = [
    "wheels-core"
    "wheels-plots"
  ];
  checkInputs = [ "weather-grib" ];

  suites.integration = {
    peers = [ "manifests" ];
    inputs = [ "nginx" ];
  };
}
