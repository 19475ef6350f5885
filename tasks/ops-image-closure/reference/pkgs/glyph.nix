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
  outputs = [
    "out"
    "dev"
  ];

  propagatedBuildInputs = [
    unidata
    xwin
    zpack
  ];

  forgeFlags = [ "FONTS=${typefaces}/share/fonts" ];

  without = "x11 bitmap woff";
  unused = "share";

  meta.description = "Font rendering and text shaping";
}
