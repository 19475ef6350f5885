{
  description = "Explains a rejected message.";
  language = "java";
  dependsOn = [ "edifact" ];
  libraries = [ "rocksdb" ];
  tools = [ "git-minimal" ];
  vendored = [
    "maven-core"
    "maven-office"
    "maven-spring"
  ];
}
