{
  forgePackage,
  typefaces,
  unidata,
  xwin,
  zpack,
}:
forgePackage {
  pname = "glyph";
  version = "2.13";

  propagatedBuildInputs = [
    unidata
    zpack
  ];

  forgeFlags = [ "FONTS=${typefaces}/share/fonts" ];

  meta.description = "Font rendering and text shaping";
}
