{
  description = "Turns voyages into model inputs.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "netcdf" ];
  tools = [
    "swig"
    "gcc-14"
  ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
  ];
  checkInputs = [ "postgres-16" ];
}
