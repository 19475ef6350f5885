{
  description = "The yard planners' screens.";
  language = "node";
  dependsOn = [
    "map-kit"
    "api-client"
  ];
  libraries = [ "vips" ];
  vendored = [
    "npm-core"
    "npm-maps"
    "npm-react"
  ];
  checkInputs = [ "postgis" ];

  suites.browser = {
    peers = [ "notifier" ];
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };
}
