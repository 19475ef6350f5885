{
  description = "Parses the sentences of ships' instruments.";
  language = "cpp";
  dependsOn = [ "keel" ];
  libraries = [
    "gdal"
    "zstd"
  ];
  checkInputs = [ "weather-grib" ];
  docInputs = [ "texlive-small" ];
}
