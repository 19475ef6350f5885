{
  description = "Duties and commodity codes.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  vendored = [
    "maven-core"
    "maven-flink"
  ];
}
