{
  description = "The design system.";
  language = "node";
  vendored = [ "npm-core" ];
  checkInputs = [
    "chromium-headless"
    "charts-baltic"
  ];
}
