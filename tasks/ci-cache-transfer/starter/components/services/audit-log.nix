{
  description = "Records who changed what. It talks to Redis.";
  language = "rust";
  dependsOn = [ "seal" ];
  libraries = [
    "rdkafka"
    "sqlite"
  ];
  tools = [ "flatc" ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  runtime = [ "perl" ];
  extraSources = [
    "proto"
    "fixtures"
  ];
  checkInputs = [ "ffmpeg-full" ];

  suites.integration = {
    peers = [ "partner-api" ];
    inputs = [ "redis" ];
    sources = [ "deploy" ];
  };
}
