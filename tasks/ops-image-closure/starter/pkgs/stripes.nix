{
  lib,
  forgePackage,
  makeWrapper,
  pixel,
  typefaces,
  zpack,
}:
forgePackage {
  pname = "stripes";
  version = "2.11";

  nativeBuildInputs = [ makeWrapper ];
  buildInputs = [
    zpack
    pixel
  ];

  postInstall = ''
    wrapProgram $out/bin/stripes \
      --prefix PATH : ${
        lib.makeBinPath [
          pixel
          zpack
        ]
      } \
      --set-default FONT_PATH ${typefaces}/share/fonts
  '';

  meta = {
    description = "Reads and draws barcodes";
    mainProgram = "stripes";
  };
}
