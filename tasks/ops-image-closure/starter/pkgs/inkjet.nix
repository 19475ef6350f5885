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

  forgeFlags = [ "FONTS=${placeholder "out"}/share/fonts" ];

  postInstall = ''
    mkdir -p $out/share/fonts
    cp -r ${typefaces}/share/fonts/{serif,mono} $out/share/fonts
  '';

  meta = {
    description = "PostScript interpreter and printer drivers";
    mainProgram = "inkjet";
  };
}
