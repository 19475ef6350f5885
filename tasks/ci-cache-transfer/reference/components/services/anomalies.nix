{
  description = "Flags odd voyages. It talks to a mail server and ClickHouse.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "opencv" ];
  tools = [ "protoc" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
    "wheels-plots"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "customs" ];
    inputs = [
      "clickhouse"
      "mailpit"
    ];
  };
}
