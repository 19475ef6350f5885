{
  description = "Currents, waves and squat.";
  language = "cpp";
  dependsOn = [ "geodesy" ];
  libraries = [
    "gdal"
    "icu"
    "opencv"
    "rocksdb"
  ];
  tools = [ "bison" ];
  checkInputs = [ "ais-replay" ];
}
