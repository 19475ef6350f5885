{
  description = "Turns voyages into model inputs.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "netcdf" ];
  tools = [
    "protoc"
    "swig"
  ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
  ];
  checkInputs = [ "postgres-15" ];
  docInputs = [ "fonts-all" ];
}
