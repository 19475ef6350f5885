{
  description = "Shared plumbing for the JVM.";
  language = "java";
  vendored = [ "maven-core" ];
  checkInputs = [
    "postgres-15"
    "tzdata"
  ];
  docInputs = [ "fonts-all" ];
}
