{ mkPackage, lines }:
mkPackage {
  pname = "checklist";
  version = "2.2";

  nativeBuildInputs = [ lines ];
  installPhase = ''
    installBin checklist
    install -D extra $out/libexec/extra
    patchShebang $out/libexec/extra
    substituteInPlace $out/bin/checklist --replace @libexec@ $out/libexec
  '';
}
