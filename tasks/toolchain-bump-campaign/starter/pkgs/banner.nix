{ mkPackage, libcolor }:
mkPackage {
  pname = "banner";
  version = "1.5";

  buildInputs = [ libcolor ];
  buildPhase = ''
    pp -DFANCY=0 -DWIDTH=72 banner.in > banner
  '';
  installPhase = ''
    installBin banner
  '';
}
