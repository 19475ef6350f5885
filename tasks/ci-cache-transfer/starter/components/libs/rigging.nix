{
  description = "The design system.";
  language = "node";
  libraries = [ "vips" ];
  vendored = [
    "npm-charts"
    "npm-core"
  ];
  checkInputs = [ "charts-world" ];
}
