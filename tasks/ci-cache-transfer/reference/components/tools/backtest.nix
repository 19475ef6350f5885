{
  description = "Scores models on past voyages.";
  language = "python";
  dependsOn = [ "notebooks" ];
  libraries = [ "netcdf" ];
  tools = [
    "protoc"
    "git-minimal"
  ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  extraSources = [ "proto" ];
}
