{
  forgePackage,
  glyph,
  typefaces,
  zpack,
}:
forgePackage {
  pname = "inkjet";
  version = "10.2";

  buildInputs = [
    zpack
    glyph
  ];

  forgeFlags = [ "FONTS=${typefaces}/share/fonts" ];

  meta = {
    description = "PostScript interpreter and printer drivers";
    mainProgram = "inkjet";
  };
}
