{
  description = "Where customers book and pay.";
  language = "node";
  dependsOn = [
    "rigging"
    "api-client"
  ];
  libraries = [ "vips" ];
  tools = [
    "openapi-generator"
    "wasm-pack"
  ];
  vendored = [
    "npm-charts"
    "npm-core"
    "npm-react"
  ];
  extraSources = [ "deploy" ];
  checkInputs = [ "charts-world" ];
  docInputs = [
    "imagemagick"
    "pandoc"
  ];

  suites.browser = {
    peers = [ "accounts" ];
    inputs = [ "opensearch" ];
    sources = [ "fixtures" ];
  };
}
