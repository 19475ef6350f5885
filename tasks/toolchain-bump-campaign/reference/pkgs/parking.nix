{ mkPackage }:
mkPackage {
  pname = "parking";
  version = "2.1";

  doCheck = true;
  preCheck = ''
    export HOME=$PWD SPACES
    cp spaces.db spaces.clean
  '';
  SPACES = 40;
  postCheck = ''
    cat spaces.clean >| spaces.db
  '';
  installPhase = ''
    installData spaces.db report
    install -Dm644 COPYING $out/share/licenses/$pname
  '';
}
