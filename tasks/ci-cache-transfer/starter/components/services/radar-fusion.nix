{
  description = "Merges radar tracks. It talks to the search index.";
  language = "cpp";
  dependsOn = [
    "nmea"
    "raster"
  ];
  libraries = [
    "icu"
    "netcdf"
    "cuda"
  ];
  tools = [
    "cuda-nvcc"
    "thrift"
  ];
  extraSources = [ "proto" ];
  checkInputs = [
    "charts-world"
    "postgres-16"
  ];

  suites.integration = {
    peers = [ "pilots" ];
    inputs = [ "opensearch" ];
  };
}
