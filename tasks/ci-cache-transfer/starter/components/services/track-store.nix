{
  description = "Stores every position for ten years. It talks to PostgreSQL.";
  language = "rust";
  dependsOn = [ "wire" ];
  libraries = [
    "openssl"
    "proj"
  ];
  vendored = [
    "crates-core"
    "crates-data"
    "crates-web"
  ];
  checkInputs = [
    "charts-world"
    "redis"
  ];
  docInputs = [
    "pandoc"
    "texlive-full"
  ];

  suites.integration = {
    inputs = [
      "kafka"
      "postgres-15"
    ];
  };

  suites.vm = {
    peers = [ "search" ];
    inputs = [
      "localstack"
      "postgres-15"
      "postgres-jit"
    ];
    sources = [ "proto" ];
  };

  suites.bench = {
    inputs = [ "charts-world" ];
    sources = [ "fixtures" ];
  };
}
