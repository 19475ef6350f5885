{
  description = "Watches refrigerated containers. It talks to a mail server and a reverse proxy.";
  language = "go";
  dependsOn = [ "queues" ];
  libraries = [ "vips" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];

  suites.integration = {
    inputs = [
      "mailpit"
      "nginx"
    ];
  };

  suites.vm = {
    peers = [ "berths" ];
    inputs = [ "elasticmq" ];
  };
}
