{ mkPackage, lines }:
mkPackage {
  pname = "helpdesk";
  version = "4.0";

  prePatch = ''
    rm steps/3*
  '';
  nativeBuildInputs = [ lines ];
  installPhase = ''
    mkdir -p $out/libexec $out/bin
    install steps/* $out/libexec
    for step in $out/libexec/*; do patchShebang $step; done
    libexec=$out/libexec
    export libexec
    substituteAll helpdesk.in $out/bin/helpdesk
    chmod +x $out/bin/helpdesk
  '';
}
