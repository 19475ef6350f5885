{
  description = "Helpers for analysts.";
  language = "python";
  dependsOn = [ "sextant" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
  ];
  checkInputs = [
    "charts-baltic"
    "locales-all"
  ];
  docInputs = [ "imagemagick" ];
}
