{
  description = "Units, time series and settings for Python.";
  language = "python";
  libraries = [ "netcdf" ];
  tools = [
    "cmake"
    "swig"
  ];
  vendored = [ "wheels-core" ];
  checkInputs = [
    "ais-replay"
    "geoip"
    "tide-tables"
  ];
  docInputs = [
    "plantuml"
    "texlive-full"
  ];
}
