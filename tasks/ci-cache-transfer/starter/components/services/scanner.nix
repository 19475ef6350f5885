{
  description = "Reads paper documents. It talks to PostGIS.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [
    "gdal"
    "onnx"
  ];
  tools = [ "cmake" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
    "wheels-plots"
  ];
  runtime = [
    "tesseract-all"
    "postgres-15"
  ];
  checkInputs = [
    "geoip"
    "postgres-15"
  ];

  suites.integration = {
    peers = [
      "claims"
      "yard"
    ];
    inputs = [ "postgis" ];
    sources = [ "fixtures" ];
  };
}
