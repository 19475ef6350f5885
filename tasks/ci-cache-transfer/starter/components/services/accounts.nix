{
  description = "Users and their rights. It talks to a work queue.";
  language = "go";
  dependsOn = [ "tenancy" ];
  tools = [
    "protoc"
    "sqlc"
  ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
  ];
  runtime = [ "git-full" ];
  extraSources = [ "fixtures" ];
  checkInputs = [
    "locales-all"
    "tide-tables"
  ];

  suites.integration = {
    peers = [
      "demurrage"
      "ledger"
    ];
    inputs = [ "localstack" ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [
      "attachments"
      "port-calls"
    ];
    inputs = [
      "localstack"
      "opensearch"
      "postgres-16"
    ];
  };
}
