{
  description = "Screens parties and goods. It talks to PostGIS.";
  language = "java";
  dependsOn = [ "tariffs" ];
  tools = [ "protoc" ];
  vendored = [
    "maven-core"
    "maven-spring"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "postgres-16" ];

  suites.integration = {
    peers = [ "berths" ];
    inputs = [ "postgis" ];
  };
}
