{
  description = "Converts hydrographic offices' files.";
  language = "cpp";
  dependsOn = [ "raster" ];
  libraries = [
    "grpc"
    "opencv"
  ];
  tools = [ "thrift" ];
}
