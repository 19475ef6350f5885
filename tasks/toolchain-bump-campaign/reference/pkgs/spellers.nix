{ mkLegacy, stopwords }:
mkLegacy {
  pname = "spellers";
  version = "1.3";

  buildInputs = [ stopwords ];
  buildPhase = ''
    cat ${stopwords}/share/stopwords/* dicts/* | sort -u > all
    sort -r all > dicts/main
    grep -c '^z' all | tr -d '\n' > z-count
  '';
  installPhase = ''
    installData dicts/main z-count
  '';
}
