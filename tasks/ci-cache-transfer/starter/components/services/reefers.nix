{
  description = "Watches refrigerated containers. It talks to a mail server and a reverse proxy.";
  language = "go";
  dependsOn = [ "queues" ];
  libraries = [
    "libpq"
    "vips"
  ];
  tools = [ "sqlc" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  checkInputs = [ "weather-grib" ];

  suites.integration = {
    peers = [ "audit-log" ];
    inputs = [
      "mailpit"
      "nginx"
      "postgis"
    ];
  };

  suites.vm = {
    peers = [ "berths" ];
    inputs = [ "localstack" ];
    sources = [ "proto" ];
  };
}
