{ mkPackage }:
mkPackage {
  pname = "parking";
  version = "2.1";

  doCheck = true;
  preCheck = ''
    cp spaces.db spaces.clean
  '';
  SPACES = 40;
  postCheck = ''
    cat spaces.clean > spaces.db
  '';
  installPhase = ''
    installData spaces.db report
  '';
}
