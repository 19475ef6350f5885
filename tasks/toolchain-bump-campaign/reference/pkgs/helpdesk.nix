{ mkLegacy, lines }:
mkLegacy {
  pname = "helpdesk";
  version = "4.0";

  buildInputs = [ lines ];
  installPhase = ''
    mkdir -p $out/libexec
    cp steps/[12]* $out/libexec
    libexec=$out/libexec
    substituteAll helpdesk.in $out/bin/helpdesk
  '';
}
