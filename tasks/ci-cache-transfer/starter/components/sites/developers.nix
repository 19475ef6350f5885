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
  runtime = [ "postgres-15" ];
  checkInputs = [ "postgis" ];

  suites.browser = {
    peers = [ "bunkers" ];
    inputs = [
      "localstack"
      "postgres-jit"
    ];
    sources = [ "fixtures" ];
  };
}
