{ mkPackage, stopwords }:
mkPackage {
  pname = "spellers";
  version = "1.3";

  buildInputs = [ ];
  buildPhase = ''
    cat ${stopwords}/share/stopwords/* dicts/{.local,*} | sort -u > all
    sort -r all >| dicts/main
    { grep -c '^z' all || true; } | tr -d '\n' > z-count
  '';
  installPhase = ''
    installData z-count
    install -Dm644 {,$out/share/$pname/}dicts/main
  '';
}
