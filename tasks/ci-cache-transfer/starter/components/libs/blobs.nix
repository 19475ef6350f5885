{
  description = "Stores and expires files.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [
    "libpq"
    "vips"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
  ];
  runtime = [ "perl" ];
  checkInputs = [ "postgres-15" ];
}
