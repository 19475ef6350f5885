{
  description = "The lorry drivers' app.";
  language = "node";
  dependsOn = [ "map-kit" ];
  tools = [ "imagemagick" ];
  vendored = [
    "npm-core"
    "npm-maps"
  ];
  checkInputs = [ "redis" ];

  suites.browser = {
    peers = [ "berths" ];
    inputs = [ "mailpit" ];
  };
}
