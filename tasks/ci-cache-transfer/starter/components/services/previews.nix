{
  description = "Renders links for chat programs. It talks to the search index.";
  language = "node";
  dependsOn = [ "rigging" ];
  libraries = [ "vips" ];
  tools = [ "wasm-pack" ];
  vendored = [
    "npm-charts"
    "npm-core"
    "npm-react"
  ];
  extraSources = [ "proto" ];
  checkInputs = [
    "charts-baltic"
    "redis"
    "tide-tables"
  ];
  docInputs = [
    "graphviz"
    "pandoc"
  ];

  suites.integration = {
    inputs = [ "opensearch" ];
    sources = [ "fixtures" ];
  };
}
