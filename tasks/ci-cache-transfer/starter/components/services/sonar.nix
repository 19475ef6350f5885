{
  description = "Grids depth soundings. It talks to the search index and a reverse proxy.";
  language = "cpp";
  dependsOn = [ "raster" ];
  libraries = [
    "gdal"
    "netcdf"
    "protobuf"
  ];
  tools = [
    "cuda-nvcc"
    "swig"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "ballast" ];
    inputs = [
      "nginx"
      "opensearch"
      "postgis"
    ];
    sources = [ "fixtures" ];
  };
}
