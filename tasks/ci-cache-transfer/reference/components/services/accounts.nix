{
  description = "Users and their rights. It talks to a work queue.";
  language = "go";
  dependsOn = [ "tenancy" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
  ];
  checkInputs = [ "locales-eu" ];

  suites.integration = {
    peers = [ "ledger" ];
    inputs = [ "elasticmq" ];
  };

  suites.vm = {
    peers = [ "port-calls" ];
    inputs = [ "postgres-16" ];
  };
}
