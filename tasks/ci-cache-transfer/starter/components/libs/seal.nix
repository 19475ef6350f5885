{
  description = "Signs and checks cargo documents.";
  language = "rust";
  dependsOn = [ "hull" ];
  tools = [ "flatc" ];
  vendored = [
    "crates-core"
    "crates-web"
  ];
  checkInputs = [
    "charts-world"
    "locales-all"
  ];
  docInputs = [ "texlive-medium" ];
}
