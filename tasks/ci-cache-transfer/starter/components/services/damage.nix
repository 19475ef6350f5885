{
  description = "Finds dents in photographs. It talks to a work queue.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [
    "gdal"
    "onnx"
  ];
  tools = [
    "protoc"
    "swig"
  ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
  ];
  runtime = [
    "wheels-torch-cuda"
    "ffmpeg-full"
  ];
  checkInputs = [ "locales-all" ];

  suites.integration = {
    inputs = [ "localstack" ];
  };
}
