{
  description = "Calls customers back. It talks to object storage and PostgreSQL.";
  language = "go";
  dependsOn = [
    "queues"
    "tenancy"
  ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  checkInputs = [ "ffmpeg-headless" ];

  suites.integration = {
    inputs = [
      "minio"
      "postgres-16"
    ];
  };
}
