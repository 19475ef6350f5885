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

  forgeFlags = "--enable-qr --enable-ean --enable-codabar";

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

  without = "qt video all-symbologies";

  meta = {
    description = "Reads and draws barcodes";
    mainProgram = "stripes";
  };
}
