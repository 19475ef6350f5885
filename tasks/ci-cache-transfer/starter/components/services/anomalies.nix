{
  description = "Flags odd voyages. It talks to a mail server and ClickHouse.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [
    "onnx"
    "opencv"
  ];
  tools = [
    "cmake"
    "protoc"
  ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
    "wheels-plots"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "tide-tables" ];

  suites.integration = {
    peers = [ "customs" ];
    inputs = [
      "clickhouse"
      "mailpit"
      "postgres-jit"
    ];
  };
}
