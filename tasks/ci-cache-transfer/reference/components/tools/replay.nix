{
  description = "Plays recorded traffic back.";
  language = "rust";
  dependsOn = [ "wire" ];
  tools = [ "git-minimal" ];
  vendored = [
    "crates-core"
    "crates-data"
    "crates-web"
  ];
  checkInputs = [ "postgis" ];
}
