{ mkLegacy }:
mkLegacy {
  pname = "lines";
  version = "0.7";

  installPhase = ''
    cp lines $out/bin
  '';
}
