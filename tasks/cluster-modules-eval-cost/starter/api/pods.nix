{
  PodTemplate = {
    metadata = "ObjectMeta";
    spec = "PodSpec!";
  };
  PodSpec = {
    containers = "<Container>!";
    initContainers = "<Container>";
    volumes = "<Volume>";
    affinity = "Affinity";
    tolerations = "[Toleration]";
    nodeSelector = "labels";
    serviceAccountName = "dnsName";
    priorityClassName = "dnsName";
    restartPolicy = "str";
    hostNetwork = "bool";
    securityContext = "PodSecurityContext";
    terminationGracePeriodSeconds = "int";
    topologySpreadConstraints = "[SpreadConstraint]";
    imagePullSecrets = "[Reference]";
    dnsPolicy = "str";
    runtimeClassName = "dnsName";
  };
  Container = {
    image = "str!";
    imagePullPolicy = "str";
    command = "[str]";
    args = "[str]";
    workingDir = "str";
    env = "<EnvVar>";
    envFrom = "[EnvSource]";
    ports = "<ContainerPort>";
    resources = "Resources";
    volumeMounts = "<VolumeMount>";
    readinessProbe = "Probe";
    livenessProbe = "Probe";
    startupProbe = "Probe";
    securityContext = "SecurityContext";
    lifecycle = "Lifecycle";
  };
  ContainerPort = {
    containerPort = "port!";
    protocol = "protocol";
    hostPort = "port";
  };
  EnvVar = {
    value = "str";
    valueFrom = "EnvVarSource";
  };
  EnvVarSource = {
    secretKeyRef = "KeyReference";
    configMapKeyRef = "KeyReference";
    fieldRef = "FieldReference";
  };
  EnvSource = {
    prefix = "str";
    secretRef = "Reference";
    configMapRef = "Reference";
  };
  FieldReference = {
    fieldPath = "str!";
    apiVersion = "str";
  };
  Resources = {
    requests = "{quantity}";
    limits = "{quantity}";
  };
  Probe = {
    httpGet = "HttpGet";
    exec = "Exec";
    initialDelaySeconds = "int";
    periodSeconds = "int";
    timeoutSeconds = "int";
    failureThreshold = "int";
  };
  HttpGet = {
    path = "str";
    port = "intOrString!";
    scheme = "str";
  };
  Exec = {
    command = "[str]!";
  };
  Lifecycle = {
    postStart = "Handler";
    preStop = "Handler";
  };
  Handler = {
    exec = "Exec";
    httpGet = "HttpGet";
  };
  SecurityContext = {
    privileged = "bool";
    allowPrivilegeEscalation = "bool";
    readOnlyRootFilesystem = "bool";
    runAsUser = "int";
    capabilities = "Capabilities";
  };
  Capabilities = {
    add = "[str]";
    drop = "[str]";
  };
  PodSecurityContext = {
    runAsNonRoot = "bool";
    runAsUser = "int";
    runAsGroup = "int";
    fsGroup = "int";
    supplementalGroups = "[int]";
  };
  Volume = {
    configMap = "Reference";
    persistentVolumeClaim = "ClaimReference";
    emptyDir = "EmptyDir";
    hostPath = "HostPath";
  };
  ClaimReference = {
    claimName = "dnsName!";
    readOnly = "bool";
  };
  EmptyDir = {
    medium = "str";
    sizeLimit = "quantity";
  };
  HostPath = {
    path = "str!";
    type = "str";
  };
  VolumeMount = {
    mountPath = "str!";
    subPath = "str";
    readOnly = "bool";
  };
  Toleration = {
    key = "str";
    operator = "str";
    value = "str";
    effect = "str";
    tolerationSeconds = "int";
  };
  Affinity = {
    nodeAffinity = "NodeAffinity";
  };
  NodeAffinity = {
    requiredDuringSchedulingIgnoredDuringExecution = "NodeSelector";
  };
  NodeSelector = {
    nodeSelectorTerms = "[LabelSelector]!";
  };
  SpreadConstraint = {
    maxSkew = "int!";
    topologyKey = "str!";
    whenUnsatisfiable = "str!";
    labelSelector = "LabelSelector";
  };
}
