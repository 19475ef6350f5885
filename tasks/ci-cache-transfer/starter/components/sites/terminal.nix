{
  description = "The yard planners' screens.";
  language = "node";
  dependsOn = [
    "map-kit"
    "api-client"
  ];
  libraries = [ "vips" ];
  tools = [ "sass" ];
  vendored = [
    "npm-core"
    "npm-maps"
    "npm-react"
  ];
  runtime = [ "perl" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgis"
    "postgres-16"
    "tide-tables"
  ];

  suites.browser = {
    peers = [ "notifier" ];
    inputs = [
      "localstack"
      "postgres-16"
    ];
    sources = [ "fixtures" ];
  };
}
