{
  description = "Charts and tracks in the browser.";
  language = "node";
  dependsOn = [ "rigging" ];
  libraries = [ "vips" ];
  vendored = [
    "npm-core"
    "npm-maps"
  ];
  checkInputs = [ "charts-world" ];
  docInputs = [ "fonts-cjk" ];
}
