{
  description = "A typed client for the public API.";
  language = "node";
  vendored = [ "npm-core" ];
  docInputs = [ "texlive-small" ];
}
