{
  forgePackage,
  fetchit,
  glyph,
  pixel,
  toolchain,
}:
forgePackage {
  pname = "readtext";
  version = "5.3";

  buildInputs = [
    pixel
    fetchit
    glyph
    toolchain
  ];

  without = "training viewer legacy-engine url openmp";
  unused = "share/*/best/{es,ru}";

  meta = {
    description = "Optical character recognition";
    mainProgram = "readtext";
  };
}
