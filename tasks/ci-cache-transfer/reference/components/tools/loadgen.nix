{
  description = "Makes up traffic.";
  language = "rust";
  dependsOn = [ "hull" ];
  tools = [ "git-minimal" ];
  vendored = [
    "crates-core"
    "crates-web"
  ];
  checkInputs = [ "postgres-16" ];
  docInputs = [ "fonts-cjk" ];
}
