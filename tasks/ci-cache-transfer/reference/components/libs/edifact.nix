{
  description = "Reads and writes shipping messages.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  tools = [ "thrift" ];
  vendored = [
    "maven-core"
    "maven-flink"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "tide-tables" ];
  docInputs = [ "pandoc" ];
}
