{
  ObjectMeta = {
    labels = "labels";
    annotations = "{str}";
    finalizers = "[str]";
    ownerReferences = "[OwnerReference]";
  };
  OwnerReference = {
    apiVersion = "str!";
    kind = "str!";
    name = "dnsName!";
    uid = "str!";
    controller = "bool";
    blockOwnerDeletion = "bool";
  };
  LabelSelector = {
    matchLabels = "labels";
    matchExpressions = "[Requirement]";
  };
  Requirement = {
    key = "str!";
    operator = "operator!";
    values = "[str]";
  };
  Reference = {
    name = "dnsName!";
    optional = "bool";
  };
  KeyReference = {
    name = "dnsName!";
    key = "str!";
    optional = "bool";
  };
  ConfigMap = {
    metadata = "ObjectMeta";
    data = "{str}";
    binaryData = "{str}";
    immutable = "bool";
  };
  ServiceAccount = {
    metadata = "ObjectMeta";
    automountServiceAccountToken = "bool";
    imagePullSecrets = "[Reference]";
  };
  PrometheusRule = {
    metadata = "ObjectMeta";
    spec = "json";
  };
}
