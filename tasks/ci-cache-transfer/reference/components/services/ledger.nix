{
  description = "Keeps customers' accounts. It talks to PostGIS.";
  language = "rust";
  dependsOn = [
    "ledger-core"
    "wire"
  ];
  libraries = [ "proj" ];
  tools = [ "clang-18" ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];

  suites.integration = {
    peers = [ "notifier" ];
    inputs = [ "postgis" ];
  };

  suites.vm = {
    peers = [ "geofence" ];
    inputs = [ "minio" ];
  };
}
