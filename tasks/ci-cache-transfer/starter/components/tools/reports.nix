{
  description = "Writes the monthly figures.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "netcdf" ];
  tools = [ "cmake" ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  runtime = [
    "texlive-medium"
    "git-full"
  ];
  checkInputs = [
    "locales-all"
    "postgis"
    "postgres-jit"
  ];
}
