{
  description = "Sends mail and text messages. It talks to Redis.";
  language = "go";
  dependsOn = [ "queues" ];
  tools = [ "openapi-generator" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  runtime = [ "locales-eu" ];
  extraSources = [ "proto" ];
  docInputs = [ "fonts-cjk" ];

  suites.integration = {
    peers = [ "sonar" ];
    inputs = [ "redis" ];
    sources = [ "fixtures" ];
  };
}
