{
  description = "Charts and tracks in the browser.";
  language = "node";
  dependsOn = [ "rigging" ];
  libraries = [ "vips" ];
  tools = [ "sass" ];
  vendored = [
    "npm-core"
    "npm-maps"
  ];
  checkInputs = [ "charts-world" ];
  docInputs = [
    "fonts-all"
    "plantuml"
  ];
}
