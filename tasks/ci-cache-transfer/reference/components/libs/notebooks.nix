{
  description = "Helpers for analysts.";
  language = "python";
  dependsOn = [ "sextant" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
  ];
  docInputs = [ "imagemagick" ];
}
