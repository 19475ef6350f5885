{ mkLegacy }:
mkLegacy {
  pname = "parking";
  version = "2.1";

  doCheck = true;
  preCheck = ''
    cp spaces.db spaces.clean
    sh test.sh 2> report
  '';
  SPACES = 40;
  postCheck = ''
    cat spaces.clean > spaces.db
  '';
  installPhase = ''
    installData spaces.db report
  '';
}
