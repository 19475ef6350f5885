{ forgePackage, toolchain }:
forgePackage {
  pname = "unidata";
  version = "15.1";
  outputs = [
    "out"
    "dev"
  ];

  buildInputs = [ toolchain ];

  meta.description = "Unicode algorithms and their tables";
}
