{ mkPackage, lines }:
mkPackage {
  pname = "checklist";
  version = "2.2";

  buildInputs = [ lines ];
  installPhase = ''
    installBin checklist
    install -D extra $out/libexec/extra
    substituteInPlace $out/bin/checklist --replace @extra@ $out/libexec/extra
  '';
}
