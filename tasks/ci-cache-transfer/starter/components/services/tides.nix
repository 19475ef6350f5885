{
  description = "Predicts water levels. It talks to a reverse proxy.";
  language = "cpp";
  dependsOn = [ "hydro" ];
  libraries = [
    "netcdf"
    "rocksdb"
  ];
  tools = [ "cuda-nvcc" ];
  checkInputs = [ "postgres-16" ];

  suites.integration = {
    peers = [ "demurrage" ];
    inputs = [ "nginx" ];
  };
}
