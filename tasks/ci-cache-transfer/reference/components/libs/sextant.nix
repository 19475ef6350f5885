{
  description = "Units, time series and settings for Python.";
  language = "python";
  vendored = [ "wheels-core" ];
  checkInputs = [ "ais-replay" ];
  docInputs = [ "plantuml" ];
}
