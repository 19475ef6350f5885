{
  forgePackage,
  sealtls,
  pixel,
  zpack,
}:
forgePackage {
  pname = "folio";
  version = "11.9";

  buildInputs = [
    zpack
    pixel
    sealtls
  ];

  forgeFlags = [
    "--enable-crypto-native"
    "PROFILES=${pixel}/share/pixel/icc"
  ];

  meta = {
    description = "Makes and edits PDF files";
    mainProgram = "folio";
  };
}
