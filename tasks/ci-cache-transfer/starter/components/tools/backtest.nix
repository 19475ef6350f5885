{
  description = "Scores models on past voyages.";
  language = "python";
  dependsOn = [ "notebooks" ];
  libraries = [ "netcdf" ];
  tools = [
    "protoc"
    "swig"
  ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  runtime = [ "perl" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "charts-baltic"
    "redis"
  ];
}
