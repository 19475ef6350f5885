{
  description = "Finds shipments by any reference. It talks to ClickHouse.";
  language = "rust";
  dependsOn = [ "cargo-model" ];
  libraries = [ "openssl" ];
  tools = [
    "cmake"
    "protoc"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-data"
  ];
  runtime = [ "ffmpeg-full" ];
  checkInputs = [
    "ffmpeg-full"
    "tzdata"
  ];

  suites.integration = {
    peers = [
      "port-calls"
      "previews"
    ];
    inputs = [
      "clickhouse"
      "mailpit"
    ];
    sources = [ "deploy" ];
  };
}
