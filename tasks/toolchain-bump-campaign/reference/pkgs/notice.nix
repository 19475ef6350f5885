{ mkPackage, stamp }:
mkPackage {
  pname = "notice";
  version = "0.3";

  nativeBuildInputs = [ stamp ];
  installPhase = ''
    stamp notice > NOTICE
    cat texts/closed >> NOTICE
    install -Dm644 -t $out/share/doc/notice NOTICE
  '';
}
