{
  description = "Converts hydrographic offices' files.";
  language = "cpp";
  dependsOn = [ "raster" ];
  libraries = [ "opencv" ];
  tools = [ "git-minimal" ];
}
