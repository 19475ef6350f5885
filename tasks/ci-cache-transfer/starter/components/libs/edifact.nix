{
  description = "Reads and writes shipping messages.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  tools = [
    "protoc"
    "thrift"
  ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-office"
  ];
  runtime = [ "gdb" ];
  extraSources = [ "proto" ];
  checkInputs = [ "tide-tables" ];
  docInputs = [
    "graphviz"
    "pandoc"
  ];
}
