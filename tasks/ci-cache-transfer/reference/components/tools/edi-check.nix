{
  description = "Explains a rejected message.";
  language = "java";
  dependsOn = [ "edifact" ];
  libraries = [ "rocksdb" ];
  vendored = [
    "maven-core"
    "maven-office"
    "maven-spring"
  ];
  tools = [ "git-minimal" ];
}
