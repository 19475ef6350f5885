{
  description = "Shared plumbing for the JVM.";
  language = "java";
  vendored = [ "maven-core" ];
  checkInputs = [ "tzdata" ];
}
