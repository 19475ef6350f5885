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
  tools = [ "thrift" ];
  extraSources = [ "proto" ];
  checkInputs = [ "charts-baltic" ];

  suites.integration = {
    peers = [ "pilots" ];
    inputs = [ "opensearch" ];
  };
}
