{
  description = "Reads paper documents. It talks to PostGIS.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "gdal" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
    "wheels-plots"
  ];
  runtime = [ "tesseract-en" ];

  suites.integration = {
    peers = [ "yard" ];
    inputs = [ "postgis" ];
  };
}
