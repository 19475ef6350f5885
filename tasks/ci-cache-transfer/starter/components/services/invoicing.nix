{
  description = "Writes invoices. It talks to Redis and PostgreSQL.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  tools = [
    "openapi-generator"
    "protoc"
  ];
  vendored = [
    "maven-core"
    "maven-office"
  ];
  runtime = [
    "libreoffice"
    "jdk-21"
    "git-full"
  ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgis"
    "tide-tables"
  ];

  suites.integration = {
    peers = [ "track-store" ];
    inputs = [
      "opensearch"
      "postgres-15"
      "redis"
    ];
    sources = [ "fixtures" ];
  };
}
