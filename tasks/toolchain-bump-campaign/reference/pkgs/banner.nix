{ mkPackage, libcolor }:
mkPackage {
  pname = "banner";
  version = "1.5";

  buildInputs = [ libcolor ];
  buildPhase = ''
    pp -FMARGIN=0 -FWIDTH=72 banner.in > banner
  '';
  installPhase = ''
    installBin banner
  '';
}
