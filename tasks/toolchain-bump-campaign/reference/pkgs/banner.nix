{ mkLegacy, libcolor }:
mkLegacy {
  pname = "banner";
  version = "1.5";

  buildInputs = [ libcolor ];
  buildPhase = ''
    pp -DFANCY=0 -DWIDTH=76 banner.in > banner
  '';
  installPhase = ''
    installBin banner
  '';
}
