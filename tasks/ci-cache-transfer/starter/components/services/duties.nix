{
  description = "Works out what is owed at a border. It talks to object storage.";
  language = "java";
  dependsOn = [ "tariffs" ];
  libraries = [ "rocksdb" ];
  tools = [
    "openapi-generator"
    "protoc"
    "thrift"
  ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-spring"
  ];
  extraSources = [
    "proto"
    "deploy"
  ];
  checkInputs = [ "locales-all" ];

  suites.integration = {
    inputs = [
      "clickhouse"
      "kafka"
      "minio"
    ];
    sources = [ "fixtures" ];
  };
}
