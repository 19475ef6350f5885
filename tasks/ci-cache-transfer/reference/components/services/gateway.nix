{
  description = "The public entrance. It talks to object storage.";
  language = "rust";
  dependsOn = [
    "wire"
    "seal"
  ];
  tools = [ "cmake" ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  runtime = [ "geoip" ];
  checkInputs = [ "charts-world" ];

  suites.integration = {
    inputs = [ "minio" ];
  };

  suites.vm = {
    peers = [ "stowage" ];
    inputs = [ "clickhouse" ];
  };
  imageSources = [ "release" ];
}
