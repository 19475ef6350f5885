{
  description = "Double-entry bookkeeping.";
  language = "rust";
  dependsOn = [ "hull" ];
  libraries = [ "sqlite" ];
  tools = [ "flatc" ];
  vendored = [
    "crates-core"
    "crates-web"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "postgres-16" ];
}
