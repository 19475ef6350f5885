{
  description = "Writes the monthly figures.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "netcdf" ];
  tools = [
    "git-minimal"
    "gcc-14"
  ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  runtime = [ "texlive-small" ];
  checkInputs = [
    "locales-eu"
    "jupyter"
  ];
}
