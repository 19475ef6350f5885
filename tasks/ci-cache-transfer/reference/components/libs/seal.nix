{
  description = "Signs and checks cargo documents.";
  language = "rust";
  dependsOn = [ "hull" ];
  vendored = [
    "crates-core"
    "crates-web"
  ];
  checkInputs = [ "locales-eu" ];
}
