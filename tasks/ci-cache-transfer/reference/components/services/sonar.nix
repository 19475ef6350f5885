{
  description = "Grids depth soundings. It talks to the search index and a reverse proxy.";
  language = "cpp";
  dependsOn = [ "raster" ];
  libraries = [
    "gdal"
    "protobuf"
  ];
  tools = [ "swig" ];

  suites.integration = {
    inputs = [
      "nginx"
      "opensearch"
    ];
    sources = [ "fixtures" ];
  };
}
