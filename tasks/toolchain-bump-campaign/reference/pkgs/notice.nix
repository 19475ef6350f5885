{ mkLegacy, stamp }:
mkLegacy {
  pname = "notice";
  version = "0.3";

  buildInputs = [ stamp ];
  installPhase = ''
    stamp notice > NOTICE
    cat body >> NOTICE
    installDoc NOTICE
  '';
}
