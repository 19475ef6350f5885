{
  description = "Calls customers back. It talks to object storage and PostgreSQL.";
  language = "go";
  dependsOn = [
    "queues"
    "tenancy"
  ];
  libraries = [ "sqlite" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  runtime = [ "gdb" ];
  checkInputs = [ "ffmpeg-full" ];

  suites.integration = {
    inputs = [
      "minio"
      "postgres-16"
      "redis"
    ];
  };
}
