{
  Secret = {
    metadata = "ObjectMeta";
    type = "str";
    stringData = "{str}";
    immutable = "bool";
  };
  LimitRange = {
    metadata = "ObjectMeta";
    spec = "LimitRangeSpec!";
  };
  LimitRangeSpec = {
    limits = "[LimitRangeItem]!";
  };
  LimitRangeItem = {
    type = "str!";
    min = "{quantity}";
    max = "{quantity}";
    default = "{quantity}";
    defaultRequest = "{quantity}";
  };
  Role = {
    metadata = "ObjectMeta";
    rules = "[PolicyRule]";
  };
  PolicyRule = {
    apiGroups = "[str]";
    resources = "[str]";
    resourceNames = "[str]";
    verbs = "[str]!";
  };
  RoleBinding = {
    metadata = "ObjectMeta";
    roleRef = "RoleReference!";
    subjects = "[Subject]";
  };
  RoleReference = {
    apiGroup = "str";
    kind = "str!";
    name = "str!";
  };
  Subject = {
    kind = "str!";
    name = "str!";
    namespace = "dnsLabel";
    apiGroup = "str";
  };
  Job = {
    metadata = "ObjectMeta";
    spec = "JobSpec!";
  };
}
