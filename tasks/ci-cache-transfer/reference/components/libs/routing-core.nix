{
  description = "Shortest safe paths between ports.";
  language = "cpp";
  dependsOn = [ "geodesy" ];
  libraries = [ "icu" ];
  docInputs = [ "texlive-medium" ];
}
