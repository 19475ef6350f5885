{ forgePackage, toolchain }:
forgePackage {
  pname = "unidata";
  version = "15.1";
  outputs = [
    "out"
    "dev"
  ];

  buildInputs = [ toolchain ];

  without = "legacy-charsets archive";
  unused = "share/uni/*/{es,ja,th,zh,ko,ru}*";

  meta.description = "Unicode algorithms and their tables";
}
