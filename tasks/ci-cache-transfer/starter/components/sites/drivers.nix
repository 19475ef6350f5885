{
  description = "The lorry drivers' app.";
  language = "node";
  dependsOn = [ "map-kit" ];
  libraries = [ "vips" ];
  tools = [
    "imagemagick"
    "openapi-generator"
    "wasm-pack"
  ];
  vendored = [
    "npm-core"
    "npm-maps"
  ];
  extraSources = [ "handbook" ];
  checkInputs = [ "redis" ];

  suites.browser = {
    peers = [ "berths" ];
    inputs = [
      "kafka"
      "mailpit"
    ];
    sources = [ "proto" ];
  };
}
