{ forgePackage, toolchain }:
forgePackage {
  pname = "unidata";
  version = "15.1";

  buildInputs = [ toolchain ];

  meta.description = "Unicode algorithms and their tables";
}
