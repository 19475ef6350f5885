{
  description = "Places containers on a ship. It talks to a work queue.";
  language = "cpp";
  dependsOn = [ "keel" ];
  libraries = [ "boost" ];

  suites.integration = {
    peers = [ "ais-ingest" ];
    inputs = [ "elasticmq" ];
    sources = [ "fixtures" ];
  };

  suites.bench = {
    inputs = [ "ffmpeg-headless" ];
  };
}
