{ mkPackage, lines }:
mkPackage {
  pname = "helpdesk";
  version = "4.0";

  buildInputs = [ lines ];
  installPhase = ''
    mkdir -p $out/libexec
    cp steps/* $out/libexec
    libexec=$out/libexec
    substituteAll helpdesk.in $out/bin/helpdesk
  '';
}
