{
  description = "Flags, health checks and metrics for Go.";
  language = "go";
  vendored = [ "go-modules-core" ];
  checkInputs = [ "locales-eu" ];
  docInputs = [ "imagemagick" ];
}
