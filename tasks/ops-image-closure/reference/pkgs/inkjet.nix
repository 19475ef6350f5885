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

  without = "cjk x11 contrib compile-inits";
  unused = "share/{doc,*/examples/[teg]*}";

  meta = {
    description = "PostScript interpreter and printer drivers";
    mainProgram = "inkjet";
  };
}
