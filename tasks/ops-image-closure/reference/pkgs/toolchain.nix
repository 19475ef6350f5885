{ forgePackage }:
forgePackage {
  pname = "toolchain";
  version = "12.3";

  unused = "bin lib/libasan.so";

  meta = {
    description = "The vendors' compiler and its standard library";
    mainProgram = "kcc";
  };
}
