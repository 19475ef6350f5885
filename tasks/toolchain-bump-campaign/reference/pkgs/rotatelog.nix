{ mkLegacy }:
mkLegacy {
  pname = "rotatelog";
  version = "1.8";

  postFixup = ''
    wrapProgram $out/bin/rotatelog --add-flags "--keep 6"
  '';
}
