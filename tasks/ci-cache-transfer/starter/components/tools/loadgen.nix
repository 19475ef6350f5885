{
  description = "Makes up traffic.";
  language = "rust";
  dependsOn = [ "hull" ];
  tools = [ "wasm-pack" ];
  vendored = [
    "crates-core"
    "crates-web"
  ];
  checkInputs = [ "postgres-16" ];
  docInputs = [
    "fonts-all"
    "texlive-medium"
  ];
}
