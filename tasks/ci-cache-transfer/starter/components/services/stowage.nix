{
  description = "Places containers on a ship. It talks to a work queue.";
  language = "cpp";
  dependsOn = [ "keel" ];
  libraries = [
    "boost"
    "opencv"
    "zstd"
    "cuda"
  ];
  tools = [ "protoc" ];

  suites.integration = {
    peers = [
      "ais-ingest"
      "collision"
    ];
    inputs = [
      "localstack"
      "nginx"
      "postgres-16"
    ];
    sources = [ "fixtures" ];
  };

  suites.bench = {
    inputs = [ "ffmpeg-full" ];
    sources = [ "fixtures" ];
  };
}
