{ mkPackage }:
mkPackage {
  pname = "selftest";
  version = "3.7";

  doCheck = false;
  dontCheck = true;
  installPhase = ''
    installBin selftest
    installData state
    install -Dm644 COPYING $out/share/licenses/selftest
  '';
}
