{
  description = "Errors, configuration and tracing for Rust.";
  language = "rust";
  libraries = [ "sqlite" ];
  vendored = [ "crates-core" ];
  checkInputs = [ "tide-tables" ];
  docInputs = [ "plantuml" ];
}
