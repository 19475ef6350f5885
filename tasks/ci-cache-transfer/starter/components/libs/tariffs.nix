{
  description = "Duties and commodity codes.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  tools = [
    "openapi-generator"
    "thrift"
  ];
  vendored = [
    "maven-core"
    "maven-flink"
  ];
  checkInputs = [
    "charts-baltic"
    "geoip"
  ];
  docInputs = [ "texlive-medium" ];
}
