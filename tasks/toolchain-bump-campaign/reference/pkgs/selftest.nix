{ mkLegacy }:
mkLegacy {
  pname = "selftest";
  version = "3.7";

  doCheck = false;
  installPhase = ''
    mv LICENSE COPYING
    installBin selftest
    installData state
  '';
}
