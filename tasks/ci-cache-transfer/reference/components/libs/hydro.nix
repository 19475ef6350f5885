{
  description = "Currents, waves and squat.";
  language = "cpp";
  dependsOn = [ "geodesy" ];
  libraries = [
    "opencv"
    "rocksdb"
  ];
}
