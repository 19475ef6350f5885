{
  description = "The manual of the public API.";
  language = "node";
  dependsOn = [ "api-client" ];
  libraries = [ "vips" ];
  tools = [ "sass" ];
  vendored = [
    "npm-core"
    "npm-react"
  ];
  checkInputs = [ "postgres-16" ];

  suites.browser = {
    peers = [ "bunkers" ];
    inputs = [ "postgres-16" ];
  };
}
