{
  description = "The design system.";
  language = "node";
  vendored = [ "npm-core" ];
  checkInputs = [
    "charts-baltic"
    "chromium-headless"
  ];
}
