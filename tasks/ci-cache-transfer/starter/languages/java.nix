{
  compiler = [ "jdk-21" ];
  buildTools = [
    "gradle"
    "maven-all"
    "kotlin"
  ];
  runtime = [ "jdk-21" ];
  testTools = [
    "junit"
    "docker"
  ];
  linters = [
    "spotbugs"
    "sonar-scanner"
  ];
  docTools = [
    "asciidoctor"
    "plantuml"
  ];
  debugBuilds = false;
}
