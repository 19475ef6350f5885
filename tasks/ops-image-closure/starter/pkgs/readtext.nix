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

  meta = {
    description = "Optical character recognition";
    mainProgram = "readtext";
  };
}
