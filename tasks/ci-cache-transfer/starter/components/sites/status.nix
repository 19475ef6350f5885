{
  description = "The public status page.";
  language = "node";
  dependsOn = [ "rigging" ];
  tools = [
    "imagemagick"
    "openapi-generator"
  ];
  vendored = [
    "npm-core"
    "npm-maps"
  ];
  checkInputs = [ "charts-world" ];

  suites.browser = {
    peers = [ "operator" ];
    inputs = [ "mailpit" ];
  };
}
