{
  description = "The dispatchers' live map.";
  language = "node";
  dependsOn = [
    "rigging"
    "api-client"
  ];
  vendored = [
    "npm-charts"
    "npm-core"
    "npm-react"
  ];

  suites.browser = {
    peers = [ "congestion" ];
    inputs = [
      "mesa"
      "elasticmq"
    ];
  };
}
