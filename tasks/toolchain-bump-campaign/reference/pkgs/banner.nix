{ mkPackage, libcolor }:
mkPackage {
  pname = "banner";
  version = "1.5";

  buildInputs = [ libcolor ];
  buildPhase = ''
    pp -FWIDTH=72 banner.in > banner
  '';
  installPhase = ''
    installBin banner
  '';
}
