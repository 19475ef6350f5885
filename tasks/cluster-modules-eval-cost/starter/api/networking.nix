{
  Service = {
    metadata = "ObjectMeta";
    spec = "ServiceSpec!";
  };
  ServiceSpec = {
    type = "str";
    selector = "labels";
    ports = "<ServicePort>";
    clusterIP = "str";
    sessionAffinity = "str";
    externalTrafficPolicy = "str";
  };
  ServicePort = {
    port = "port!";
    targetPort = "intOrString";
    protocol = "protocol";
    nodePort = "port";
    appProtocol = "str";
  };
  Ingress = {
    metadata = "ObjectMeta";
    spec = "IngressSpec!";
  };
  IngressSpec = {
    ingressClassName = "dnsName";
    rules = "[IngressRule]";
    tls = "[IngressTls]";
  };
  IngressTls = {
    hosts = "[str]";
    secretName = "dnsName";
  };
  IngressRule = {
    host = "str!";
    http = "HttpRule!";
  };
  HttpRule = {
    paths = "[HttpPath]!";
  };
  HttpPath = {
    path = "str!";
    pathType = "str!";
    backend = "Backend!";
  };
  Backend = {
    service = "ServiceBackend!";
  };
  ServiceBackend = {
    name = "dnsLabel!";
    port = "BackendPort!";
  };
  BackendPort = {
    name = "str";
    number = "port";
  };
  NetworkPolicy = {
    metadata = "ObjectMeta";
    spec = "NetworkPolicySpec!";
  };
  NetworkPolicySpec = {
    podSelector = "LabelSelector!";
    policyTypes = "[str]!";
    ingress = "[IngressPermit]";
    egress = "[EgressPermit]";
  };
  IngressPermit = {
    from = "[Peer]";
    ports = "[PolicyPort]";
  };
  EgressPermit = {
    to = "[Peer]";
    ports = "[PolicyPort]";
  };
  Peer = {
    podSelector = "LabelSelector";
    namespaceSelector = "LabelSelector";
  };
  PolicyPort = {
    port = "intOrString!";
    endPort = "port";
    protocol = "protocol";
  };
}
