{
  description = "Works out what is owed at a border. It talks to object storage.";
  language = "java";
  dependsOn = [ "tariffs" ];
  libraries = [ "rocksdb" ];
  tools = [ "protoc" ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-spring"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    inputs = [ "minio" ];
    sources = [ "fixtures" ];
  };
}
