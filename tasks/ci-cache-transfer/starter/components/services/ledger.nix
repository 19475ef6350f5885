{
  description = "Keeps customers' accounts. It talks to PostGIS.";
  language = "rust";
  dependsOn = [
    "ledger-core"
    "wire"
  ];
  libraries = [ "proj" ];
  tools = [
    "flatc"
    "protoc"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  runtime = [ "imagemagick" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "locales-all"
    "postgis"
  ];

  suites.integration = {
    peers = [
      "congestion"
      "notifier"
    ];
    inputs = [ "postgis" ];
  };

  suites.vm = {
    peers = [ "geofence" ];
    inputs = [ "localstack" ];
    sources = [ "proto" ];
  };
}
