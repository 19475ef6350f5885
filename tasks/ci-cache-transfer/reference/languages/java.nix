{
  compiler = [ "jdk-21-headless" ];
  buildTools = [ "gradle" ];
  runtime = [ "jre-21" ];
  testTools = [ "junit" ];
  linters = [ "spotbugs" ];
  docTools = [ "asciidoctor" ];
}
