{
  description = "A typed client for the public API.";
  language = "node";
  vendored = [ "npm-core" ];
  checkInputs = [
    "ais-replay"
    "postgres-15"
  ];
  docInputs = [ "texlive-medium" ];
}
