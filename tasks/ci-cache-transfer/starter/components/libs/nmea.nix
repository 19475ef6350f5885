{
  description = "Parses the sentences of ships' instruments.";
  language = "cpp";
  dependsOn = [ "keel" ];
  libraries = [
    "gdal"
    "zstd"
  ];
  tools = [ "bison" ];
  runtime = [ "gdb" ];
  checkInputs = [
    "locales-all"
    "weather-grib"
  ];
  docInputs = [
    "fonts-all"
    "texlive-medium"
  ];
}
