{
  description = "Stores and expires files.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "vips" ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
  ];
  checkInputs = [ "postgres-16" ];
}
