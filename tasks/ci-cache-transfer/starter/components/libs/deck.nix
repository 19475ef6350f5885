{
  description = "Flags, health checks and metrics for Go.";
  language = "go";
  libraries = [ "vips" ];
  tools = [ "sqlc" ];
  vendored = [
    "go-modules-core"
    "go-modules-kube"
  ];
  checkInputs = [ "locales-all" ];
  docInputs = [
    "imagemagick"
    "texlive-full"
  ];
}
