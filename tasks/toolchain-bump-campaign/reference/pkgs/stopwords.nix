{ mkLegacy }:
mkLegacy {
  pname = "stopwords";
  version = "3.0";

  buildPhase = ''
    grep -h '^x' words | sort > rare
    grep -v '^x' words | sort > common
  '';
  installPhase = ''
    installData rare common
  '';
}
