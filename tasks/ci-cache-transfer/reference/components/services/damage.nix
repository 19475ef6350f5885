{
  description = "Finds dents in photographs. It talks to a work queue.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "onnx" ];
  tools = [ "swig" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
  ];
  runtime = [ "wheels-torch" ];
  checkInputs = [ "locales-eu" ];

  suites.integration = {
    inputs = [ "elasticmq" ];
  };
}
