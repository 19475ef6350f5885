{
  description = "Writes the monthly figures.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "netcdf" ];
  tools = [ "git-minimal" ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  runtime = [ "texlive-small" ];
  checkInputs = [
    "jupyter"
    "locales-eu"
  ];
}
