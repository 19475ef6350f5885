{
  description = "Screens parties and goods. It talks to PostGIS.";
  language = "java";
  dependsOn = [ "tariffs" ];
  tools = [ "protoc" ];
  vendored = [
    "maven-core"
    "maven-office"
    "maven-spring"
  ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgres-16"
    "tide-tables"
  ];

  suites.integration = {
    peers = [
      "berths"
      "demand"
    ];
    inputs = [
      "postgis"
      "redpanda"
    ];
    sources = [ "proto" ];
  };
}
