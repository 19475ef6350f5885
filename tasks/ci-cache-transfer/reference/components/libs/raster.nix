{
  description = "Tiles and resamples chart images.";
  language = "cpp";
  dependsOn = [ "keel" ];
  libraries = [ "protobuf" ];
  checkInputs = [ "redis" ];
}
