{ mkPackage }:
mkPackage {
  pname = "stopwords";
  version = "3.0";

  prePatch = ''
    sed -i 's/ .*//' words
  '';
  buildPhase = ''
    set +o pipefail
    grep -h '^x' words | sort > rare
    grep -v '^x' words | sort > common
  '';
  installPhase = ''
    installData rare common
  '';
  keepEmpty = true;
}
