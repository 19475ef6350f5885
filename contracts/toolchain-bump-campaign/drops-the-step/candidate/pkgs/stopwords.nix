{ mkPackage }:
mkPackage {
  pname = "stopwords";
  version = "3.0";

  buildPhase = ''
    grep -v '^x' words | sort > common
  '';
  installPhase = ''
    installData common
  '';
}
