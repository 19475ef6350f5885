{
  description = "Stores every position for ten years. It talks to PostgreSQL.";
  language = "rust";
  dependsOn = [ "wire" ];
  libraries = [ "openssl" ];
  vendored = [
    "crates-core"
    "crates-data"
    "crates-web"
  ];
  checkInputs = [ "charts-world" ];
  docInputs = [ "texlive-medium" ];

  suites.integration = {
    inputs = [ "postgres-16" ];
  };

  suites.vm = {
    peers = [ "search" ];
    inputs = [
      "linux"
      "minio"
    ];
  };

  suites.bench = {
    inputs = [ "charts-world" ];
    sources = [ "fixtures" ];
  };
}
