{
  description = "Tiles and resamples chart images.";
  language = "cpp";
  dependsOn = [ "keel" ];
  libraries = [
    "eigen"
    "protobuf"
  ];
  tools = [ "thrift" ];
  runtime = [ "git-full" ];
  checkInputs = [
    "charts-world"
    "redis"
  ];
  docInputs = [ "imagemagick" ];
}
