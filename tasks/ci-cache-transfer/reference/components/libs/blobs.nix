{
  description = "Stores and expires files.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "vips" ];
  tools = [ "gcc-14" ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
  ];
  checkInputs = [ "postgres-16" ];
}
