{
  description = "Issues bills of lading. It talks to PostgreSQL and object storage.";
  language = "rust";
  dependsOn = [ "seal" ];
  libraries = [ "proj" ];
  tools = [
    "protoc"
    "clang-18"
  ];
  vendored = [
    "crates-core"
    "crates-data"
  ];
  runtime = [ "fonts-cjk" ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "scanner" ];
    inputs = [
      "postgres-16"
      "minio"
    ];
  };
}
