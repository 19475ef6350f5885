{
  description = "Errors, configuration and tracing for Rust.";
  language = "rust";
  vendored = [ "crates-core" ];
  checkInputs = [ "tide-tables" ];
}
