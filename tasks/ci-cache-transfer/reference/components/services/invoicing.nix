{
  description = "Writes invoices. It talks to Redis and PostgreSQL.";
  language = "java";
  dependsOn = [ "bosun" ];
  tools = [ "protoc" ];
  vendored = [
    "maven-core"
    "maven-office"
  ];
  runtime = [
    "libreoffice"
    "jdk-21"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "postgis" ];

  suites.integration = {
    peers = [ "track-store" ];
    inputs = [
      "redis"
      "postgres-16"
    ];
  };
}
