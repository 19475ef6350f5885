{ mkLegacy, lines }:
mkLegacy {
  pname = "checklist";
  version = "2.2";

  buildInputs = [ lines ];
  installPhase = ''
    installBin checklist
    install -D extra $out/libexec/extra
    substituteInPlace $out/bin/checklist --replace @libexec@ $out/libexec
  '';
}
