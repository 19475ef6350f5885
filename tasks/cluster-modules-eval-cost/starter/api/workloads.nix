{
  Deployment = {
    metadata = "ObjectMeta";
    spec = "DeploymentSpec!";
  };
  DeploymentSpec = {
    replicas = "int";
    selector = "LabelSelector!";
    template = "PodTemplate!";
    strategy = "Strategy";
    minReadySeconds = "int";
    revisionHistoryLimit = "int";
    progressDeadlineSeconds = "int";
    paused = "bool";
  };
  Strategy = {
    type = "str";
    rollingUpdate = "RollingUpdate";
  };
  RollingUpdate = {
    maxSurge = "intOrString";
    maxUnavailable = "intOrString";
  };
  CronJob = {
    metadata = "ObjectMeta";
    spec = "CronJobSpec!";
  };
  CronJobSpec = {
    schedule = "str!";
    timeZone = "str";
    concurrencyPolicy = "str";
    suspend = "bool";
    jobTemplate = "JobTemplate!";
  };
  JobTemplate = {
    metadata = "ObjectMeta";
    spec = "JobSpec!";
  };
  JobSpec = {
    template = "PodTemplate!";
    backoffLimit = "int";
    activeDeadlineSeconds = "int";
    parallelism = "int";
  };
  HorizontalPodAutoscaler = {
    metadata = "ObjectMeta";
    spec = "AutoscalerSpec!";
  };
  AutoscalerSpec = {
    scaleTargetRef = "ScaleTarget!";
    minReplicas = "int";
    maxReplicas = "int!";
    metrics = "[json]";
    behavior = "json";
  };
  ScaleTarget = {
    apiVersion = "str";
    kind = "str!";
    name = "dnsName!";
  };
  PersistentVolumeClaim = {
    metadata = "ObjectMeta";
    spec = "ClaimSpec!";
  };
  ClaimSpec = {
    accessModes = "[str]!";
    resources = "Resources!";
    storageClassName = "dnsName";
    volumeMode = "str";
  };
}
