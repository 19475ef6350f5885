{ mkPackage }:
mkPackage {
  pname = "selftest";
  version = "3.7";

  prePatch = ''
    echo fresh >| state
  '';
  doCheck = false;
  dontCheck = true;
  installPhase = ''
    installBin selftest
    installData state
    install -Dm644 LICENSE $out/share/licenses/selftest
  '';
}
