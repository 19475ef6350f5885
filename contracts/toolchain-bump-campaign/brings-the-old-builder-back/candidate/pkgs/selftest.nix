{ mkLegacy }:
mkLegacy {
  pname = "selftest";
  version = "3.7";

  doCheck = false;
  installPhase = ''
    installBin selftest
    installData state
  '';
}
