{
  description = "Renders links for chat programs. It talks to the search index.";
  language = "node";
  dependsOn = [ "rigging" ];
  vendored = [
    "npm-charts"
    "npm-core"
  ];
  checkInputs = [ "charts-baltic" ];
  docInputs = [ "graphviz" ];

  suites.integration = {
    inputs = [ "opensearch" ];
    sources = [ "fixtures" ];
  };
}
