{
  description = "Finds dents in photographs. It talks to a work queue.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "onnx" ];
  tools = [
    "swig"
    "gcc-14"
  ];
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
