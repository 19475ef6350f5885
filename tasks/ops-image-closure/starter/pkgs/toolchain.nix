{ forgePackage }:
forgePackage {
  pname = "toolchain";
  version = "12.3";

  meta = {
    description = "The vendors' compiler and its standard library";
    mainProgram = "kcc";
  };
}
