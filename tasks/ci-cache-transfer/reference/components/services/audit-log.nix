{
  description = "Records who changed what. It talks to Redis.";
  language = "rust";
  dependsOn = [ "seal" ];
  libraries = [ "rdkafka" ];
  tools = [ "flatc" ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "ffmpeg-headless" ];

  suites.integration = {
    peers = [ "partner-api" ];
    inputs = [ "redis" ];
  };
}
