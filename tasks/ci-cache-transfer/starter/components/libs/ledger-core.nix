{
  description = "Double-entry bookkeeping.";
  language = "rust";
  dependsOn = [ "hull" ];
  libraries = [
    "arrow"
    "sqlite"
  ];
  tools = [
    "flatc"
    "protoc"
  ];
  vendored = [
    "crates-core"
    "crates-web"
  ];
  runtime = [ "perl" ];
  extraSources = [ "proto" ];
  checkInputs = [ "postgres-jit" ];
  docInputs = [ "imagemagick" ];
}
