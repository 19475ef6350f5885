{
  description = "The dispatchers' live map.";
  language = "node";
  dependsOn = [
    "rigging"
    "api-client"
  ];
  libraries = [ "vips" ];
  tools = [
    "sass"
    "wasm-pack"
  ];
  vendored = [
    "npm-charts"
    "npm-core"
    "npm-react"
  ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgres-jit"
    "tzdata"
  ];

  suites.browser = {
    peers = [ "congestion" ];
    inputs = [
      "localstack"
      "mailpit"
    ];
  };
}
