{
  description = "Turns voyages into model inputs.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "netcdf" ];
  tools = [ "swig" ];
  vendored = [
    "wheels-core"
    "wheels-numeric"
  ];
  checkInputs = [ "postgres-16" ];
}
